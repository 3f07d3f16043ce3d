package dev.hfsm.runtime.internal.world;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.ProcessType;
import dev.hfsm.runtime.internal.executor.Block;
import dev.hfsm.runtime.internal.executor.Code;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.Deferred;
import dev.hfsm.runtime.internal.executor.Executor;
import dev.hfsm.runtime.internal.executor.Outbox;
import dev.hfsm.runtime.internal.executor.Page;
import dev.hfsm.runtime.internal.executor.Rota;
import dev.hfsm.runtime.internal.executor.Shift;
import dev.hfsm.runtime.internal.executor.Stage;
import dev.hfsm.runtime.internal.executor.Tempo;
import dev.hfsm.runtime.internal.executor.Updates;

/** The phases that run an update hook. Each returns whether it had work. */
final class Sweeps {
  private final Engine engine;
  private final Executor x;
  private final Stage stage;
  private final Team team;
  private final Shift anyThread = new Shift(true);
  private final Shift worldThread = new Shift(false);
  private final Team.Work sweepShared = (on, block) -> sweep(on, block, anyThread);

  private final Team.Work sweepAlone = (on, block) -> sweep(on, block, worldThread);
  private final Team.Work settle = (on, block) -> settle(block);

  // The sweep at hand.

  private Tempo.Span span = Tempo.Span.FRAME;
  private float seconds;

  Sweeps(Engine engine) {
    this.engine = engine;
    x = engine.main;
    stage = engine.stage;
    team = engine.team;
  }

  /** Runs a hook for all rows that get this frame, with the frame's delta. */
  boolean sweep(Hook some, boolean fixed) {
    for (Crowd crowd : engine.crowds.all()) {
      Phases.include(crowd, Phases.isDriven(crowd, fixed));
    }
    return sweep(some, Updates.Due.ALL, Tempo.Span.FRAME, 0);
  }

  /** Runs one fixed step for the rows that get every frame. */
  boolean fixedStep(float step) {
    for (Crowd crowd : engine.crowds.all()) {
      if (Phases.include(crowd, crowd.chart.process() == ProcessType.FRAME_AND_PHYSICS)) {
        crowd.table.schedule.physicsSteps++;
        Updates.beginFixedStep(stage, crowd);
      }
    }
    return sweep(Hook.PHYSICS_UPDATE, Updates.Due.UNPACED, Tempo.Span.GIVEN, step);
  }

  /** Runs the one physics update of {@code process: frame}, and those that paced rows are owed. */
  boolean restOfPhysics(float step) {
    for (Crowd crowd : engine.crowds.all()) {
      Phases.include(crowd, crowd.chart.process() == ProcessType.FRAME);
    }
    boolean any = sweep(Hook.PHYSICS_UPDATE, Updates.Due.ALL, Tempo.Span.FRAME, 0);
    for (Crowd crowd : engine.crowds.all()) {
      Phases.include(
          crowd,
          crowd.chart.process() == ProcessType.FRAME_AND_PHYSICS
              && !crowd.table.schedule.paced.isEmpty());
    }
    return sweep(Hook.PHYSICS_UPDATE, Updates.Due.OWED_STEPS, Tempo.Span.OWED_STEPS, step) || any;
  }

  /**
   * Runs first the hooks that any thread may run, then the others, and then those of the crowds
   * with batch code. That is so on one thread too, which is why the results are the same.
   */
  private boolean sweep(Hook some, Updates.Due whose, Tempo.Span lasting, float length) {
    boolean anyShared = false;
    boolean anyAlone = false;
    boolean any = false;
    Crowd[] crowds = engine.crowds.all();
    for (Crowd crowd : crowds) {
      Code.Sweep plan = crowd.code.sweep(some);
      if (Phases.include(
          crowd, crowd.inPhase && Updates.statesFor(stage, crowd, some).length > 0)) {
        any = true;
        anyShared |= plan.shared();
        anyAlone |= !plan.batched() && (!plan.shared() || plan.alone().length > 0);
      }
    }
    if (!any) {
      return false;
    }
    span = lasting;
    seconds = length;
    Block[] blocks = engine.seating.blocks();
    if (anyShared) {
      x.tempo.set(length, lasting);
      anyThread.begin(x, crowds, some, whose);
      if (team.isWorthSharing(engine.membership().count()) && !stage.listeners.hear(some)) {
        team.runTogether(blocks, sweepShared);
      } else {
        team.runAlone(blocks, sweepShared);
      }
    }
    x.tempo.set(length, lasting);
    try {
      if (anyAlone) {
        worldThread.begin(x, crowds, some, whose);
        team.walk(blocks, sweepAlone);
      }
      for (Crowd crowd : crowds) {
        if (crowd.inPhase && crowd.code.sweep(some).batched()) {
          Updates.sweepInBatches(x, crowd, some, whose);
        }
      }
      replayOutboxes();
    } finally {
      for (Outbox outbox : team.outboxes) {
        outbox.clear();
      }
    }
    if (isAnyUnsettled()) {
      team.walk(blocks, settle);
    }
    return true;
  }

  /** Only the hooks of the world's thread settle at once. */
  private void sweep(Executor on, Block block, Shift shift) {
    on.tempo.set(seconds, span);
    Rota.sweep(on, block, shift);
    if (!shift.shared && isAnyUnsettled()) {
      settle(block);
    }
  }

  private void settle(Block block) {
    for (Page page : block.pages) {
      if (page.crowd.pending.unsettled.word(page.index) != 0) {
        x.moveTo(page);
        Deferred.settleAll(x, -1);
      }
    }
  }

  private void replayOutboxes() {
    for (Outbox outbox : team.outboxes) {
      for (int position = 0; position < outbox.size(); position++) {
        engine.calls.replay(outbox.get(position));
      }
    }
  }

  private boolean isAnyUnsettled() {
    for (Crowd crowd : engine.crowds.all()) {
      if (!crowd.pending.unsettled.isEmpty()) {
        return true;
      }
    }
    return false;
  }
}
