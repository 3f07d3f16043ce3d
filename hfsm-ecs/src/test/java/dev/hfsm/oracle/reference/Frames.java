package dev.hfsm.oracle.reference;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** An entity's clock, and its part in each step of a frame. */
public final class Frames {
  private final Interpreter entity;
  private int interval = 1;
  private int framesToTurn = 1;
  private double summedDelta;
  private int stepsOwed;

  /** Whether the next frame that it gets sums up several, and whether the present one does. */
  private boolean paced;

  private boolean summing;
  boolean hasTurn;
  float frameDelta;

  public boolean deactivated;
  public float timeScale = 1;
  public final Set<String> flagsOff = new HashSet<>();

  /** The seconds that the running hook is given. */
  public float delta;

  Frames(Interpreter entity) {
    this.entity = entity;
  }

  public void setInterval(int frames) {
    if (frames != interval) {
      int first = frames - (int) Math.floor(entity.dice.phase() * frames);
      framesToTurn = paced ? Math.min(first, framesToTurn) : first;
      paced = true;
      interval = frames;
    }
  }

  /** Gives a manual or deactivated entity a frame without its physics update. */
  public void step(float seconds) {
    if (timeScale == 0) {
      return;
    }
    advance(seconds * timeScale);
    begin(seconds * timeScale);
    if (entity.isRunning()) {
      entity.guard(entity.tasks::beginFrame);
      entity.deferred.settle();
    }
    entity.requests.startIfNew();
    deliverEvents();
    poll();
    for (String hook : List.of("update", "lateUpdate")) {
      update(hook, frameDelta);
      entity.deferred.settle();
    }
  }

  /** Gives a manual or deactivated entity one physics update. */
  public void physicsStep(float seconds) {
    if (timeScale != 0) {
      update("physicsUpdate", seconds * timeScale);
      entity.deferred.settle();
    }
  }

  boolean isDriven() {
    return !deactivated
        && timeScale != 0
        && !entity.removed
        && !entity.model.process.equals("manual");
  }

  /** Lets a frame of the world pass on the clock, and finds out whether it is the entity's turn. */
  void passTime(float seconds, int fixedSteps) {
    hasTurn = --framesToTurn == 0;
    if (hasTurn) {
      framesToTurn = interval;
    }
    if (!isDriven()) {
      return;
    }
    advance(seconds * timeScale);
    summedDelta += seconds * timeScale;
    stepsOwed += fixedSteps;
    if (hasTurn) {
      begin((float) summedDelta);
      summedDelta = 0;
      summing = paced;
      paced = interval > 1;
    }
  }

  void fixedStep(float seconds) {
    if (!summing) {
      stepsOwed--;
      update("physicsUpdate", seconds * timeScale);
    }
  }

  /** Runs one physics update for the fixed steps that came due since the entity's last turn. */
  void summedSteps(float seconds) {
    if (stepsOwed > 0) {
      update("physicsUpdate", seconds * stepsOwed * timeScale);
    }
    stepsOwed = 0;
  }

  private void begin(float seconds) {
    frameDelta = seconds;
    delta = seconds;
    entity.passes.hadPolledPass = false;
  }

  private void advance(float seconds) {
    entity.clock += seconds;
    for (Slot slot : entity.slots) {
      slot.timer += slot.active ? seconds : 0;
    }
  }

  /** Does step 1, once the clock has advanced. */
  void wake() {
    if (hasTurn && entity.isRunning()) {
      entity.guard(entity.tasks::beginFrame);
    }
    entity.requests.startIfNew();
  }

  void deliverEvents() {
    entity.guard(entity.events::deliverDue);
  }

  void poll() {
    if (entity.isRunning() && !entity.passes.hadPolledPass) {
      entity.guard(() -> entity.passes.pass(Signal.NONE, true));
      entity.deferred.settle();
    }
  }

  /** Runs one of the three update hooks over the active states, and leaves deferred work. */
  void update(String hook, float seconds) {
    if (flagsOff.contains(hook.equals("physicsUpdate") ? "PHYSICS_UPDATE" : "UPDATE")) {
      return;
    }
    delta = seconds;
    entity.guard(() -> updateStates(hook, seconds));
  }

  private void updateStates(String hook, float seconds) {
    for (Node state : entity.activeStates(false)) {
      Slot slot = entity.slot(state);
      if (slot.exitedManually) {
        continue;
      }
      if (hook.equals("update")) {
        entity.labels.takeTurn(state);
      }
      entity.actions.hook(hook, Context.of(state));
      if (hook.equals("update")) {
        slot.updates++;
        entity.announce(Hearing.UPDATED, state + " " + seconds);
      } else if (hook.equals("physicsUpdate")) {
        slot.physicsUpdates++;
        entity.announce(Hearing.PHYSICS_UPDATED, state + " " + seconds);
      }
    }
  }
}
