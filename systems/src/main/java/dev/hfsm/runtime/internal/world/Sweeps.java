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
import dev.hfsm.runtime.internal.executor.Stage;
import dev.hfsm.runtime.internal.executor.Updates;

/** The phases that run an update hook. Each returns whether it had work. */
final class Sweeps {
  private final Engine engine;
  private final Executor x;
  private final Stage stage;
  private final Team team;
  private final Team.Work sweepShared = (on, block) -> sweep(on, block, true);
  private final Rota.Choice sharedRows = page -> rowsOf(page, true);
  private final Rota.Choice otherRows = page -> rowsOf(page, false);

  // The sweep at hand.
  private Hook hook = Hook.UPDATE;
  private Updates.Due due = Updates.Due.ALL;
  private Executor.Span span = Executor.Span.FRAME;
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
    return sweep(some, Updates.Due.ALL, Executor.Span.FRAME, 0);
  }

  /** Runs one fixed step for the rows that get every frame. */
  boolean fixedStep(float step) {
    for (Crowd crowd : engine.crowds.all()) {
      if (Phases.include(crowd, crowd.chart.process() == ProcessType.FRAME_AND_PHYSICS)) {
        crowd.table.schedule.physicsSteps++;
        Updates.beginFixedStep(stage, crowd);
      }
    }
    return sweep(Hook.PHYSICS_UPDATE, Updates.Due.UNPACED, Executor.Span.GIVEN, step);
  }

  /** Runs the one physics update of {@code process: frame}, and those that paced rows are owed. */
  boolean restOfPhysics(float step) {
    for (Crowd crowd : engine.crowds.all()) {
      Phases.include(crowd, crowd.chart.process() == ProcessType.FRAME);
    }
    boolean any = sweep(Hook.PHYSICS_UPDATE, Updates.Due.ALL, Executor.Span.FRAME, 0);
    for (Crowd crowd : engine.crowds.all()) {
      Phases.include(
          crowd,
          crowd.chart.process() == ProcessType.FRAME_AND_PHYSICS
              && !crowd.table.schedule.paced.isEmpty());
    }
    return sweep(Hook.PHYSICS_UPDATE, Updates.Due.OWED_STEPS, Executor.Span.OWED_STEPS, step)
        || any;
  }

  /**
   * Runs first the hooks that any thread may run, then the others, and then those of the crowds
   * with batch code. That is so on one thread too, which is why the results are the same.
   */
  private boolean sweep(Hook some, Updates.Due whose, Executor.Span lasting, float length) {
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
    hook = some;
    due = whose;
    span = lasting;
    seconds = length;
    Block[] blocks = engine.seating.blocks();
    Page[] pages = engine.seating.pages();
    boolean together = team.isWorthSharing(engine.membership().count());
    if (anyShared && together && !stage.listeners.hear(some)) {
      team.runTogether(blocks, sweepShared);
    } else if (anyShared) {
      team.runAlone(blocks, sweepShared);
    }
    x.lasts(length, lasting);
    try {
      for (int i = 0; anyAlone && i < blocks.length; i++) {
        sweep(x, blocks[i], false);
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
    settleRest(crowds, pages);
    return true;
  }

  /** Runs the hooks that any thread may run, or the others. Only the others settle at once. */
  private void sweep(Executor on, Block block, boolean shared) {
    on.lasts(seconds, span);
    Page[] pages = block.pages;
    if (!isMixed(pages, shared)) {
      for (Page page : pages) {
        long rows = rowsOf(page, shared);
        if (rows != 0) {
          on.moveTo(page);
          Updates.sweep(on, hook, rows, false);
          Deferred.settleAll(on, shared ? 0 : rows);
        }
      }
      return;
    }
    Rota.sweep(on, block, hook, shared ? sharedRows : otherRows);
    for (int position = 0; !shared && position < pages.length; position++) {
      settle(pages[position]);
    }
  }

  /**
   * Returns whether hooks are due in several machines or many states, where pages run short loops.
   */
  private boolean isMixed(Page[] pages, boolean shared) {
    Crowd first = null;
    for (Page page : pages) {
      if (page.crowd != first
          && page.crowd.plan.statesWith(hook).length > 0
          && rowsOf(page, shared) != 0) {
        if (first != null || page.crowd.plan.tour(hook).hasManyErrands) {
          return true;
        }
        first = page.crowd;
      }
    }
    return false;
  }

  private long rowsOf(Page page, boolean shared) {
    Crowd crowd = page.crowd;
    Code.Sweep plan = crowd.code.sweep(hook);
    if (!crowd.inPhase || plan.batched() || (shared && !plan.shared())) {
      return 0;
    }
    long rows = Updates.rowsDue(crowd, page.index, due);
    if (!plan.shared()) {
      return rows;
    }
    long bound = crowd.active(plan.alone(), page.index);
    return rows & (shared ? ~bound : bound);
  }

  private void settle(Page page) {
    if (page.crowd.pending.unsettled.word(page.index) != 0) {
      x.moveTo(page);
      Deferred.settleAll(x, -1);
    }
  }

  private void replayOutboxes() {
    for (Outbox outbox : team.outboxes) {
      for (int position = 0; position < outbox.size(); position++) {
        engine.calls.replay(outbox.get(position));
      }
    }
  }

  /** Settles what shared hooks and batch code have deferred. */
  private void settleRest(Crowd[] crowds, Page[] pages) {
    boolean any = false;
    for (Crowd crowd : crowds) {
      any |= !crowd.pending.unsettled.isEmpty();
    }
    for (int i = 0; any && i < pages.length; i++) {
      settle(pages[i]);
    }
  }
}
