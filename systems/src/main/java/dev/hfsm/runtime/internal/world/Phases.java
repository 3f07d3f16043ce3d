package dev.hfsm.runtime.internal.world;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.ProcessType;
import dev.hfsm.runtime.internal.executor.Code;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.Deferred;
import dev.hfsm.runtime.internal.executor.EventQueue;
import dev.hfsm.runtime.internal.executor.Executor;
import dev.hfsm.runtime.internal.executor.Gathering;
import dev.hfsm.runtime.internal.executor.Lifecycle;
import dev.hfsm.runtime.internal.executor.Outbox;
import dev.hfsm.runtime.internal.executor.Page;
import dev.hfsm.runtime.internal.executor.Polling;
import dev.hfsm.runtime.internal.executor.Stage;
import dev.hfsm.runtime.internal.executor.Updates;
import dev.hfsm.runtime.internal.loops.Cursor;
import dev.hfsm.table.internal.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The walks over a world's pages that make up the phases. All go in the one order between entities,
 * which is close to the order of their components in the heap. Each returns whether it had work.
 */
final class Phases {
  private final Engine engine;
  private final Executor x;
  private final Stage stage;
  private final Team team;

  // The sweep at hand.
  private Hook hook = Hook.UPDATE;
  private Updates.Due due = Updates.Due.ALL;
  private Executor.Span span = Executor.Span.FRAME;
  private float seconds;

  private final Team.Work selectAll = new Selection(true, true);
  private final Team.Work selectShared = new Selection(true, false);
  private final Team.Work selectAlone = new Selection(false, true);
  private final Team.Work sweepShared = this::sweepShared;

  Phases(Engine engine) {
    this.engine = engine;
    x = engine.main;
    stage = engine.stage;
    team = engine.team;
  }

  private static boolean isDriven(Crowd crowd, boolean fixed) {
    ProcessType process = crowd.chart.process();
    return fixed
        ? process == ProcessType.PHYSICS
        : process != ProcessType.PHYSICS && process != ProcessType.MANUAL;
  }

  /** Says whether the phase at hand has work in a crowd, and returns that. */
  private static boolean include(Crowd crowd, boolean hasWork) {
    crowd.inPhase = hasWork && crowd.table.hasHadRows();
    return crowd.inPhase;
  }

  boolean lifecycle(boolean fixed, float delta) {
    stage.replies.handOver(engine.directory);
    boolean any = false;
    for (Crowd crowd : engine.crowds.all()) {
      Table table = crowd.table;
      boolean driven = isDriven(crowd, fixed);
      if (driven) {
        table.beginFrame(delta);
      }
      any |= include(crowd, driven && !(table.fresh.isEmpty() && table.tickets.due.isEmpty()));
    }
    if (!any) {
      return false;
    }
    Page[] pages = engine.seating.pages();
    for (Page page : pages) {
      if (page.crowd.inPhase) {
        Lifecycle.listNew(page);
      }
    }
    for (Page page : pages) {
      if (page.crowd.inPhase) {
        Lifecycle.beginFrame(x, page);
      }
    }
    return true;
  }

  boolean events(boolean fixed) {
    boolean any = false;
    for (Crowd crowd : engine.crowds.all()) {
      any |= include(crowd, isDriven(crowd, fixed) && !crowd.chart.events().isEmpty());
    }
    if (!any) {
      return false;
    }
    stage.deliveryRound = stage.nextSerial();
    for (Page page : engine.seating.pages()) {
      if (page.crowd.inPhase) {
        EventQueue.deliverDue(x, page);
      }
    }
    return true;
  }

  /** All choose before any takes, so that no hook of one entity shows in the pass of another. */
  boolean transitions(boolean fixed) {
    Page[] pages = engine.seating.pages();
    boolean anyAlone = false;
    for (Crowd crowd : engine.crowds.all()) {
      if (include(crowd, isDriven(crowd, fixed))) {
        anyAlone |=
            crowd.plan.gathers
                || crowd.code.lookingAlone.length > 0
                || crowd.watched.row != Cursor.NOBODY;
      }
    }
    if (isWorthSharing()) {
      team.runTogether(pages, selectShared);
      if (anyAlone) {
        team.runAlone(pages, selectAlone);
      }
    } else {
      team.runAlone(pages, selectAll);
    }
    replayFaultsInOrder();
    for (Page page : pages) {
      if (page.crowd.inPhase && page.crowd.pending.choices.rows(page.index) != 0) {
        x.moveTo(page);
        Polling.takeAll(x);
      }
    }
    return true;
  }

  /** Waking a thread costs about as much as a block's work. */
  private boolean isWorthSharing() {
    return team.hasHelpers()
        && engine.membership().count() >= 2 * engine.seating.vacancies.blockSize;
  }

  /** The polled pass of the rows that any thread may look at, of the others, or of both. */
  private record Selection(boolean shared, boolean alone) implements Team.Work {
    @Override
    public void run(Executor on, Page page) {
      Crowd crowd = page.crowd;
      if (!crowd.inPhase) {
        return;
      }
      if (crowd.plan.gathers) {
        if (alone && page == crowd.pages.get(0)) {
          Gathering.select(on, crowd);
        }
      } else if (shared && alone) {
        Polling.select(on, page, -1);
      } else {
        long bound =
            crowd.active(crowd.code.lookingAlone, page.index) | crowd.watched.rowIn(page.index);
        Polling.select(on, page, alone ? bound : ~bound);
      }
    }

    /**
     * It starts among the entities that the last updates left in the cache, and ends at the first.
     */
    @Override
    public boolean isBackwards() {
      return true;
    }
  }

  /** Conditions are asked in any order, but their faults come in the order of the rows. */
  private void replayFaultsInOrder() {
    List<Outbox.Entry> faults = null;
    for (Outbox outbox : team.outboxes) {
      for (int position = 0; position < outbox.size(); position++) {
        faults = faults == null ? new ArrayList<>() : faults;
        faults.add(outbox.get(position));
      }
    }
    if (faults != null) {
      try {
        faults.sort(Comparator.comparingInt(fault -> engine.seating.rankOf(fault.caller)));
        faults.forEach(engine.calls::replay);
      } finally {
        Arrays.stream(team.outboxes).forEach(Outbox::clear);
      }
    }
  }

  /** Runs a hook for all rows that get this frame, with the frame's delta. */
  boolean sweep(Hook some, boolean fixed) {
    for (Crowd crowd : engine.crowds.all()) {
      include(crowd, isDriven(crowd, fixed));
    }
    return sweep(some, Updates.Due.ALL, Executor.Span.FRAME, 0);
  }

  /** Runs one fixed step for the rows that get every frame. */
  boolean fixedStep(float step) {
    for (Crowd crowd : engine.crowds.all()) {
      if (include(crowd, crowd.chart.process() == ProcessType.FRAME_AND_PHYSICS)) {
        crowd.table.schedule.physicsSteps++;
        Updates.beginFixedStep(stage, crowd);
      }
    }
    return sweep(Hook.PHYSICS_UPDATE, Updates.Due.UNPACED, Executor.Span.GIVEN, step);
  }

  /** Runs the one physics update of {@code process: frame}, and those that paced rows are owed. */
  boolean restOfPhysics(float step) {
    for (Crowd crowd : engine.crowds.all()) {
      include(crowd, crowd.chart.process() == ProcessType.FRAME);
    }
    boolean any = sweep(Hook.PHYSICS_UPDATE, Updates.Due.ALL, Executor.Span.FRAME, 0);
    for (Crowd crowd : engine.crowds.all()) {
      include(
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
      if (include(crowd, crowd.inPhase && Updates.statesFor(stage, crowd, some).length > 0)) {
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
    Page[] pages = engine.seating.pages();
    if (anyShared && isWorthSharing() && !stage.listeners.hear(some)) {
      team.runTogether(pages, sweepShared);
    } else if (anyShared) {
      team.runAlone(pages, sweepShared);
    }
    x.lasts(length, lasting);
    try {
      if (anyAlone) {
        sweepAlone(pages);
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

  private void sweepShared(Executor on, Page page) {
    Crowd crowd = page.crowd;
    Code.Sweep plan = crowd.code.sweep(hook);
    if (crowd.inPhase && plan.shared()) {
      long rows = Updates.rowsDue(crowd, page.index, due) & ~crowd.active(plan.alone(), page.index);
      if (rows != 0) {
        on.lasts(seconds, span);
        on.moveTo(page);
        Updates.sweep(on, hook, rows, false);
      }
    }
  }

  private void sweepAlone(Page[] pages) {
    for (Page page : pages) {
      Crowd crowd = page.crowd;
      Code.Sweep plan = crowd.code.sweep(hook);
      if (!crowd.inPhase || plan.batched()) {
        continue;
      }
      long rows = Updates.rowsDue(crowd, page.index, due);
      if (plan.shared()) {
        rows &= crowd.active(plan.alone(), page.index);
      }
      if (rows != 0) {
        x.moveTo(page);
        Updates.sweep(x, hook, rows, false);
        Deferred.settleAll(x, rows);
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

  /** Settles what shared hooks and batch code have deferred. */
  private void settleRest(Crowd[] crowds, Page[] pages) {
    boolean any = false;
    for (Crowd crowd : crowds) {
      any |= !crowd.pending.unsettled.isEmpty();
    }
    for (int i = 0; any && i < pages.length; i++) {
      if (pages[i].crowd.pending.unsettled.word(pages[i].index) != 0) {
        x.moveTo(pages[i]);
        Deferred.settleAll(x, -1);
      }
    }
  }
}
