package dev.hfsm.oracle.reference;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Interpreters in one world: its frames, its physics accumulator, its mailbox and its flushes. */
public final class Crowd {
  private static final int MAX_PHYSICS_STEPS = 8;

  final Game game;
  final Tally tally;
  final Set<Integer> deleted = new HashSet<>();

  /** Those that another entity's hook has written to in this step of the frame. */
  public final Set<Interpreter> touched = new HashSet<>();

  /** Those that have run deferred work in it, or have faulted. */
  final Set<Interpreter> changed = new HashSet<>();

  /** Whether both have happened to one entity, in an order that no rule gives. */
  public boolean orderMatters;

  private final float fixedStep;
  private final List<Interpreter> entities = new ArrayList<>();
  private final List<Interpreter> doomed = new ArrayList<>();
  private final List<Interpreter> leaving = new ArrayList<>();
  private final List<Letter> mailbox = new ArrayList<>();
  private final Map<Interpreter, Integer> waves = new HashMap<>();
  private double accumulator;

  private record Letter(Interpreter receiver, Runnable call) {}

  public Crowd(Game game, float fixedStep, Tally tally) {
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

  /** Takes an entity's machine away at once, and runs its exit hooks when the others are done. */
  public void retire(Interpreter entity) {
    entity.removed = true;
    leaving.add(entity);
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
      wave.stream().filter(letter -> !letter.receiver().removed).forEach(l -> l.call().run());
    }
    waves.clear();
    while (!leaving.isEmpty()) {
      Interpreter entity = leaving.remove(0);
      entity.remove();
      entities.remove(entity);
    }
  }

  int wavesThatReached(Interpreter entity) {
    return waves.getOrDefault(entity, 0);
  }

  /** Returns the entities that have a machine. */
  public List<Interpreter> of(Model model) {
    return entities.stream().filter(e -> e.model == model && !e.removed).toList();
  }

  public void broadcast(Model model, String event, float payload) {
    of(model).forEach(e -> e.events.send(new Signal(event, payload, null), 0));
  }

  public void input(Model model, String event, float payload) {
    for (Interpreter entity : of(model)) {
      if (entity.takesEvents()
          && !entity.frames.deactivated
          && !entity.frames.flagsOff.contains("INPUT")) {
        post(entity, () -> entity.actions.raise(new Signal(event, payload, null), Context.OUTSIDE));
      }
    }
  }

  public void reload(Model model, Map<?, ?> file, boolean loading) {
    new Reload(model, of(model), loading).to(file);
  }

  /** Processes the world. */
  public void tick(float delta) {
    flush();
    accumulator += delta;
    int due = (int) Math.floor(accumulator / fixedStep + 1e-6);
    accumulator = Math.max(0, accumulator - due * (double) fixedStep);
    int steps = Math.min(due, MAX_PHYSICS_STEPS);

    List<Interpreter> stepped = with("frame-and-physics");
    List<Interpreter> framed = with("frame");
    stepped.forEach(e -> e.frames.passTime(delta, steps));
    framed.forEach(e -> e.frames.passTime(delta, 0));
    List<Interpreter> all = beginFrame(Stream.concat(stepped.stream(), framed.stream()).toList());
    stepped = all.stream().filter(e -> e.model.process.equals("frame-and-physics")).toList();
    for (int i = 0; i < steps; i++) {
      sweep(stepped, e -> e.frames.fixedStep(fixedStep));
      physicsFrame();
    }
    sweep(stepped, e -> e.frames.summedSteps(fixedStep));
    update(all.stream().filter(e -> e.model.process.equals("frame")).toList(), "physicsUpdate");
    update(all, "update");
    update(all, "lateUpdate");
  }

  private List<Interpreter> with(String process) {
    return entities.stream().filter(e -> e.model.process.equals(process)).toList();
  }

  private void physicsFrame() {
    List<Interpreter> some = with("physics");
    some.forEach(e -> e.frames.passTime(fixedStep, 0));
    List<Interpreter> due = beginFrame(some);
    for (String hook : List.of("physicsUpdate", "update", "lateUpdate")) {
      update(due, hook);
    }
  }

  /** Runs steps 1 to 3, and returns the entities whose turn it is. */
  private List<Interpreter> beginFrame(List<Interpreter> some) {
    List<Interpreter> driven = some.stream().filter(e -> e.frames.isDriven()).toList();
    sweep(driven, e -> e.frames.wake());
    List<Interpreter> due = driven.stream().filter(e -> e.frames.hasTurn).toList();
    sweep(due, e -> e.frames.deliverEvents());
    sweep(due, e -> e.frames.poll());
    return due;
  }

  private void update(List<Interpreter> due, String hook) {
    sweep(due, e -> e.frames.update(hook, e.frames.frameDelta));
  }

  private void sweep(List<Interpreter> some, Consumer<Interpreter> step) {
    touched.clear();
    changed.clear();
    some.forEach(step);
    some.forEach(e -> e.deferred.settle());
    orderMatters |= !Collections.disjoint(touched, changed);
    deliverMail();
    flush();
  }

  /** Lets deletions take effect. */
  public void flush() {
    List<Integer> gone = new ArrayList<>();
    while (!doomed.isEmpty()) {
      Interpreter entity = doomed.remove(0);
      entity.remove();
      gone.add(entity.number);
      entities.remove(entity);
    }
    deleted.addAll(gone);
    deliverMail();
  }
}
