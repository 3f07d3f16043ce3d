package dev.hfsm.runtime.internal;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.ProcessType;
import org.jspecify.annotations.Nullable;

/**
 * A frame, from top to bottom. Each system calls one phase, and each phase leaves nothing
 * unsettled.
 */
public final class Frame {
  private static final int MOST_STEPS = 8;

  /** Runs before each fixed step. */
  public @Nullable Runnable beforePhysicsStep;

  /** The seconds that have not made a whole fixed step yet. */
  public double accumulator;

  private final Engine engine;

  Frame(Engine engine) {
    this.engine = engine;
  }

  /** Throws unless a number can be the length of a frame. */
  public static float requireDelta(float delta) {
    if (!(delta >= 0 && Float.isFinite(delta))) {
      throw new IllegalArgumentException(
          "The delta is "
              + delta
              + ". Give the seconds since the last frame: finite, and at least 0.");
    }
    return delta;
  }

  /** Step 1. */
  public void lifecycle(float delta) {
    lifecycle(requireDelta(delta), false);
  }

  /** Step 2. */
  public void events() {
    events(false);
  }

  /** Step 3. */
  public void transitions() {
    transitions(false);
  }

  /** Step 4, with the whole frames of the machines whose process is {@code physics}. */
  public void physics(float delta) {
    float step = engine.settings.physicsStep();
    for (int due = dueSteps(requireDelta(delta), step); due > 0; due--) {
      if (beforePhysicsStep != null) {
        beforePhysicsStep.run();
      }
      fixedStep(step);
      fixedFrame(step);
    }
    begin();
    for (Crowd crowd : engine.crowds.all()) {
      if (crowd.chart.process() == ProcessType.FRAME) {
        crowd.updates.sweep(Hook.PHYSICS_UPDATE);
      } else if (crowd.chart.process() == ProcessType.FRAME_AND_PHYSICS
          && !crowd.table.schedule.paced.isEmpty()) {
        crowd.updates.owedSteps(step);
      }
      crowd.context.release();
    }
    engine.drain();
  }

  /** Step 5. */
  public void update() {
    sweep(Hook.UPDATE, false);
  }

  /** Step 6, after which the faults that no handler took are thrown. */
  public void lateUpdate() {
    sweep(Hook.LATE_UPDATE, false);
    engine.membership().removeLeaks();
    engine.faults.throwSince(0);
  }

  private int dueSteps(float delta, float step) {
    accumulator += delta;
    double due = Math.floor(accumulator / step + 1e-6);
    accumulator = Math.max(accumulator - due * step, 0);
    return (int) Math.min(due, MOST_STEPS);
  }

  private void fixedStep(float step) {
    begin();
    for (Crowd crowd : engine.crowds.all()) {
      if (crowd.chart.process() == ProcessType.FRAME_AND_PHYSICS) {
        crowd.table.schedule.physicsSteps++;
        crowd.updates.fixedStep(step);
        crowd.context.release();
      }
    }
    engine.drain();
  }

  private void fixedFrame(float step) {
    if (engine.crowds.anyHas(ProcessType.PHYSICS)) {
      lifecycle(step, true);
      events(true);
      transitions(true);
      sweep(Hook.PHYSICS_UPDATE, true);
      sweep(Hook.UPDATE, true);
      sweep(Hook.LATE_UPDATE, true);
    }
  }

  private void lifecycle(float delta, boolean fixed) {
    begin();
    Crowd[] crowds = engine.crowds.all();
    for (Crowd crowd : crowds) {
      if (isDriven(crowd, fixed)) {
        crowd.table.beginFrame(delta);
        crowd.context.release();
        crowd.lifecycle.listNew();
      }
    }
    for (Crowd crowd : crowds) {
      if (isDriven(crowd, fixed)) {
        crowd.lifecycle.startListed();
        crowd.context.release();
      }
    }
    engine.drain();
  }

  private void events(boolean fixed) {
    begin();
    engine.deliveryRound = engine.nextSerial();
    for (Crowd crowd : engine.crowds.all()) {
      if (isDriven(crowd, fixed)) {
        crowd.eventQueue.deliverAll();
        crowd.context.release();
      }
    }
    engine.deliveryRound = Engine.NO_ROUND;
    engine.drain();
  }

  /** All choose before any takes, so that no hook of one entity shows in the pass of another. */
  private void transitions(boolean fixed) {
    begin();
    Crowd[] crowds = engine.crowds.all();
    for (Crowd crowd : crowds) {
      if (isDriven(crowd, fixed)) {
        crowd.polling.selectAll();
        crowd.context.release();
      }
    }
    // A hook could change what made a row fit for its convoy, so these go before any.
    for (Crowd crowd : crowds) {
      crowd.convoys.moveAll();
    }
    for (Crowd crowd : crowds) {
      crowd.choices.takeAll();
      crowd.context.release();
    }
    engine.drain();
  }

  private void sweep(Hook hook, boolean fixed) {
    begin();
    for (Crowd crowd : engine.crowds.all()) {
      if (isDriven(crowd, fixed)) {
        crowd.updates.sweep(hook);
        crowd.context.release();
      }
    }
    engine.drain();
  }

  /** Gives one manual or deactivated entity a frame without step 4. */
  public void step(Crowd crowd, int row, float delta) {
    int mark = beginStep(crowd, row, delta, "step");
    float scale = crowd.table.schedule.timeScale(row);
    if (scale > 0) {
      crowd.table.advance(row, delta * scale);
      crowd.lifecycle.startIfNew(row);
      engine.deliveryRound = engine.nextSerial();
      crowd.eventQueue.deliverTo(row);
      engine.deliveryRound = Engine.NO_ROUND;
      crowd.polling.poll(row);
      crowd.updates.runFor(row, Hook.UPDATE);
      crowd.updates.runFor(row, Hook.LATE_UPDATE);
    }
    crowd.context.release();
    engine.endCall(mark);
  }

  /** Gives one manual or deactivated entity step 4, once. */
  public void physicsStep(Crowd crowd, int row, float delta) {
    int mark = beginStep(crowd, row, delta, "physicsStep");
    if (crowd.table.schedule.timeScale(row) > 0) {
      crowd.updates.runFor(row, Hook.PHYSICS_UPDATE);
    }
    crowd.context.release();
    engine.endCall(mark);
  }

  private int beginStep(Crowd crowd, int row, float delta, String call) {
    engine.requireIdle(call);
    if (crowd.chart.process() != ProcessType.MANUAL && !crowd.table.schedule.isDeactivated(row)) {
      throw new IllegalStateException(
          "Machine '"
              + crowd.chart.name()
              + "': the systems give entity "
              + crowd.table.entities.get(row)
              + " its frames, so "
              + call
              + " cannot. Deactivate it, or set process: manual.");
    }
    crowd.context.lasts(requireDelta(delta), Context.Span.GIVEN);
    return engine.beginCall();
  }

  /**
   * Begins a phase, once the entities that changed their machine since the last one have done so.
   */
  private void begin() {
    engine.requireIdle("World.process");
    engine.drainIfIdle();
    engine.membership().adoptReturned();
    engine.beginCall();
  }

  private static boolean isDriven(Crowd crowd, boolean fixed) {
    ProcessType process = crowd.chart.process();
    return fixed
        ? process == ProcessType.PHYSICS
        : process != ProcessType.PHYSICS && process != ProcessType.MANUAL;
  }
}
