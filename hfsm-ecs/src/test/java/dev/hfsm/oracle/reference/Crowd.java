package dev.hfsm.oracle.reference;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Interpreters in one world: its frames, its physics accumulator, its mailbox and its flushes. */
public final class Crowd {
  private static final int MAX_PHYSICS_STEPS = 8;

  /** In place of a number of fixed steps: one physics update with the delta of the frame. */
  private static final int ONE_FOR_THE_FRAME = -1;

  final Game game;
  final Hearing hearing;
  final Tally tally;
  final Set<Integer> deleted = new HashSet<>();
  private final float fixedStep;
  private final List<Interpreter> entities = new ArrayList<>();
  private final List<Interpreter> doomed = new ArrayList<>();
  private final List<Letter> mailbox = new ArrayList<>();
  private final Map<Interpreter, Integer> waves = new HashMap<>();
  private double accumulator;

  private record Letter(Interpreter receiver, Runnable call) {}

  public Crowd(Game game, float fixedStep, Hearing hearing, Tally tally) {
    this.hearing = hearing;
    this.tally = tally;
    this.game = game;
    this.fixedStep = fixedStep;
  }

  public Interpreter add(Model model, int number) {
    Interpreter entity = new Interpreter(model, this, number);
    entities.add(entity);
    return entity;
  }

  /** Deletes an entity at the next flush. */
  public void delete(Interpreter entity) {
    doomed.add(entity);
  }

  /** Keeps a call that a callback aims at another entity until all their own work has settled. */
  public void post(Interpreter receiver, Runnable call) {
    mailbox.add(new Letter(receiver, call));
  }

  public void deliverMail() {
    while (!mailbox.isEmpty()) {
      List<Letter> wave = List.copyOf(mailbox);
      mailbox.clear();
      wave.stream().map(Letter::receiver).distinct().forEach(e -> waves.merge(e, 1, Integer::sum));
      wave.forEach(letter -> letter.call().run());
    }
    waves.clear();
  }

  int wavesThatReached(Interpreter entity) {
    return waves.getOrDefault(entity, 0);
  }

  public void broadcast(String event, float payload) {
    entities.forEach(e -> e.frames.send(new Signal(event, payload, null), 0));
  }

  public void input(String event, float payload) {
    for (Interpreter entity : entities) {
      if (entity.takesEvents()
          && !entity.frames.deactivated
          && !entity.frames.flagsOff.contains("INPUT")) {
        post(entity, () -> entity.actions.raise(new Signal(event, payload, null), Context.OUTSIDE));
      }
    }
  }

  /** Processes the world, whose entities all have the same {@code process}. */
  public void tick(String process, float delta) {
    flush();
    accumulator += delta;
    int due = (int) Math.floor(accumulator / fixedStep + 1e-6);
    accumulator = Math.max(0, accumulator - due * (double) fixedStep);
    int steps = Math.min(due, MAX_PHYSICS_STEPS);
    switch (process) {
      case "physics" -> {
        // One system runs these frames, so there is no flush between their steps.
        for (int i = 0; i < steps; i++) {
          frame(fixedStep, ONE_FOR_THE_FRAME, () -> {});
        }
        flush();
      }
      case "frame" -> frame(delta, ONE_FOR_THE_FRAME, this::flush);
      default -> frame(delta, steps, this::flush);
    }
  }

  private void frame(float delta, int steps, Runnable betweenSystems) {
    List<Interpreter> driven = entities.stream().filter(e -> e.frames.isDriven()).toList();
    entities.forEach(e -> e.frames.passTime(delta, Math.max(steps, 0)));
    sweep(driven, e -> e.requests.startIfNew());
    betweenSystems.run();
    List<Interpreter> due = driven.stream().filter(e -> e.frames.hasTurn).toList();
    sweep(due, e -> e.frames.deliverEvents());
    betweenSystems.run();
    sweep(due, e -> e.frames.poll());
    betweenSystems.run();
    if (steps == ONE_FOR_THE_FRAME) {
      sweep(due, e -> e.frames.update("physicsUpdate", e.frames.frameDelta));
    } else {
      for (int i = 0; i < steps; i++) {
        sweep(due, e -> e.frames.fixedStep(fixedStep));
      }
      sweep(due, e -> e.frames.summedSteps(fixedStep));
    }
    betweenSystems.run();
    for (String hook : List.of("update", "lateUpdate")) {
      sweep(due, e -> e.frames.update(hook, e.frames.frameDelta));
      betweenSystems.run();
    }
  }

  private void sweep(List<Interpreter> some, Consumer<Interpreter> step) {
    some.forEach(step);
    some.forEach(e -> e.deferred.settle());
    deliverMail();
  }

  private void flush() {
    while (!doomed.isEmpty()) {
      Interpreter entity = doomed.remove(0);
      entity.remove();
      deleted.add(entity.number);
      entities.remove(entity);
    }
    deliverMail();
  }
}
