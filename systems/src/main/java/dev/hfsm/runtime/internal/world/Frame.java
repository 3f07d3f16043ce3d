package dev.hfsm.runtime.internal.world;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.ProcessType;
import dev.hfsm.runtime.internal.executor.Deferred;
import dev.hfsm.runtime.internal.executor.EventQueue;
import dev.hfsm.runtime.internal.executor.Executor;
import dev.hfsm.runtime.internal.executor.Lifecycle;
import dev.hfsm.runtime.internal.executor.Page;
import dev.hfsm.runtime.internal.executor.Polling;
import dev.hfsm.runtime.internal.executor.Stage;
import dev.hfsm.runtime.internal.executor.Tempo;
import dev.hfsm.runtime.internal.executor.Updates;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import org.jspecify.annotations.Nullable;

/**
 * A frame, from top to bottom. Each system calls one step, and each phase leaves nothing unsettled.
 */
public final class Frame {
  private static final int MOST_STEPS = 8;

  /** Runs before each fixed step. */
  public @Nullable Runnable beforePhysicsStep;

  /** The seconds that have not made a whole fixed step yet. */
  public double accumulator;

  private final Engine engine;
  private final Phases phases;
  private final Sweeps sweeps;

  private enum Phase {
    LIFECYCLE,
    EVENTS,
    TRANSITIONS,
    FIXED_STEP,
    PHYSICS_UPDATE,
    UPDATE,
    LATE_UPDATE
  }

  /** What a machine whose process is {@code physics} gets in each fixed step. */
  private static final Phase[] FIXED_FRAME = {
    Phase.LIFECYCLE,
    Phase.EVENTS,
    Phase.TRANSITIONS,
    Phase.PHYSICS_UPDATE,
    Phase.UPDATE,
    Phase.LATE_UPDATE
  };

  Frame(Engine engine) {
    this.engine = engine;
    phases = new Phases(engine);
    sweeps = new Sweeps(engine);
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
    run(Phase.LIFECYCLE, false, requireDelta(delta));
  }

  /** Step 2. */
  public void events() {
    run(Phase.EVENTS, false, 0);
  }

  /** Step 3. */
  public void transitions() {
    run(Phase.TRANSITIONS, false, 0);
  }

  /**
   * Step 4, with the whole frames of the machines whose process is {@code physics}. Artemis is
   * flushed between them as it is between systems, or a deletion would wait for the frame's end and
   * so depend on the frame rate.
   */
  public void physics(float delta) {
    float step = engine.settings.physicsStep();
    for (int due = dueSteps(requireDelta(delta), step); due > 0; due--) {
      if (beforePhysicsStep != null) {
        prepareStep(beforePhysicsStep);
      }
      runAndFlush(Phase.FIXED_STEP, false, step);
      if (engine.crowds.anyHas(ProcessType.PHYSICS)) {
        for (Phase phase : FIXED_FRAME) {
          runAndFlush(phase, true, step);
        }
        engine.seating.vacancies.endFrame();
      }
    }
    run(Phase.PHYSICS_UPDATE, false, step);
  }

  private void prepareStep(Runnable callback) {
    engine.requireIdle("World.process");
    try {
      callback.run();
    } catch (Throwable error) {
      engine.stage.faults.throwLater(error);
    }
    engine.membership().flush();
  }

  /** Step 5. */
  public void update() {
    run(Phase.UPDATE, false, 0);
  }

  /**
   * Step 6, after which the faults that no handler took are thrown. The flush brings those of the
   * exit hooks of entities that this step has deleted.
   */
  public void lateUpdate() {
    runAndFlush(Phase.LATE_UPDATE, false, 0);
    engine.membership().removeLeaks();
    engine.seating.vacancies.endFrame();
    engine.stage.faults.throwSince(0);
  }

  private int dueSteps(float delta, float step) {
    accumulator += delta;
    double due = Math.floor(accumulator / step + 1e-6);
    accumulator = Math.max(accumulator - due * step, 0);
    return (int) Math.min(due, MOST_STEPS);
  }

  private void runAndFlush(Phase phase, boolean fixed, float seconds) {
    if (run(phase, fixed, seconds)) {
      engine.membership().flush();
    }
  }

  /** Runs a phase, leaves the world usable however that ends, and returns whether it had work. */
  private boolean run(Phase phase, boolean fixed, float seconds) {
    engine.requireIdle("World.process");
    engine.membership().catchUp();
    engine.beginCall();
    try {
      return switch (phase) {
        case LIFECYCLE -> phases.lifecycle(fixed, seconds);
        case EVENTS -> phases.events(fixed);
        case TRANSITIONS -> phases.transitions(fixed);
        case FIXED_STEP -> sweeps.fixedStep(seconds);
        case PHYSICS_UPDATE ->
            fixed ? sweeps.sweep(Hook.PHYSICS_UPDATE, true) : sweeps.restOfPhysics(seconds);
        case UPDATE -> sweeps.sweep(Hook.UPDATE, fixed);
        case LATE_UPDATE -> sweeps.sweep(Hook.LATE_UPDATE, fixed);
      };
    } finally {
      engine.drain(0);
    }
  }

  /** Gives one manual or deactivated entity a frame without step 4. */
  public void step(int place, float delta) {
    Executor x = engine.main;
    int row = moveToStepped(place, delta, "step");
    float scale = x.table.schedule.timeScale(row);
    int mark = engine.beginCall();
    try {
      if (scale > 0) {
        x.table.advance(row, delta * scale);
        x.stage.replies.handOver(engine.directory);
        Lifecycle.beginFrame(x, row);
        x.stage.deliveryRound = x.stage.nextSerial();
        EventQueue.deliverDue(x, Rows.bit(row) & x.live & x.table.running.word(x.page));
        x.stage.deliveryRound = Stage.NO_ROUND;
        Polling.poll(x, row);
        runHook(x, row, Hook.UPDATE);
        runHook(x, row, Hook.LATE_UPDATE);
      }
    } finally {
      engine.endCall(mark);
    }
  }

  /** Gives one manual or deactivated entity step 4, once. */
  public void physicsStep(int place, float delta) {
    Executor x = engine.main;
    int row = moveToStepped(place, delta, "physicsStep");
    int mark = engine.beginCall();
    try {
      if (x.table.schedule.timeScale(row) > 0) {
        runHook(x, row, Hook.PHYSICS_UPDATE);
      }
    } finally {
      engine.endCall(mark);
    }
  }

  private static void runHook(Executor x, int row, Hook hook) {
    Updates.step(x, hook, row);
    Deferred.settle(x, row);
  }

  private int moveToStepped(int place, float delta, String call) {
    engine.requireIdle(call);
    Page page = engine.directory.pageAt(place);
    Table table = page.crowd.table;
    int row = page.row(place);
    if (table.chart.process() != ProcessType.MANUAL && !table.schedule.isDeactivated(row)) {
      throw new IllegalStateException(
          "Machine '"
              + table.chart.name()
              + "': the systems give entity "
              + table.entities.get(row)
              + " its frames, so "
              + call
              + " cannot. Deactivate it, or set process: manual.");
    }
    engine.main.tempo.set(requireDelta(delta), Tempo.Span.GIVEN);
    return engine.main.moveTo(place);
  }
}
