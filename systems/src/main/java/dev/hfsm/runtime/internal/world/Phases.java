package dev.hfsm.runtime.internal.world;

import dev.hfsm.chart.ProcessType;
import dev.hfsm.runtime.internal.executor.Block;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.EventQueue;
import dev.hfsm.runtime.internal.executor.Executor;
import dev.hfsm.runtime.internal.executor.Gathering;
import dev.hfsm.runtime.internal.executor.Lifecycle;
import dev.hfsm.runtime.internal.executor.Outbox;
import dev.hfsm.runtime.internal.executor.Page;
import dev.hfsm.runtime.internal.executor.Polling;
import dev.hfsm.runtime.internal.executor.Stage;
import dev.hfsm.runtime.internal.loops.Cursor;
import dev.hfsm.table.internal.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The walks over a world's pages that make up the phases before the updates. All go in the one
 * order between entities, which is close to the order of their components in the heap. Each returns
 * whether it had work.
 */
final class Phases {
  private final Engine engine;

  private final Stage stage;
  private final Team team;

  private final Selection selectAll = new Selection(Polling.Share.ALL);
  private final Selection selectShared = new Selection(Polling.Share.SHARED);
  private final Selection selectAlone = new Selection(Polling.Share.ALONE);
  private final Team.Work gather = Phases::gather;
  private final Team.Work begin = Lifecycle::beginFrame;
  private final Team.Work deliver = EventQueue::deliverDue;
  private final Team.Work take = Polling::takeAll;

  Phases(Engine engine) {
    this.engine = engine;

    stage = engine.stage;
    team = engine.team;
  }

  static boolean isDriven(Crowd crowd, boolean fixed) {
    ProcessType process = crowd.chart.process();
    return fixed
        ? process == ProcessType.PHYSICS
        : process != ProcessType.PHYSICS && process != ProcessType.MANUAL;
  }

  /** Says whether the phase at hand has work in a crowd, and returns that. */
  static boolean include(Crowd crowd, boolean hasWork) {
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
    for (Crowd crowd : engine.crowds.all()) {
      Lifecycle.list(stage, crowd);
    }
    team.walk(engine.seating.blocks(), begin);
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
    for (Crowd crowd : engine.crowds.all()) {
      EventQueue.list(stage, crowd);
    }
    stage.deliveryRound = stage.nextSerial();
    team.walk(engine.seating.blocks(), deliver);
    return true;
  }

  /** All choose before any takes, so that no hook of one entity shows in the pass of another. */
  boolean transitions(boolean fixed) {
    Block[] blocks = engine.seating.blocks();
    boolean anyAlone = false;
    boolean anyWatched = false;
    boolean anyGathers = false;
    for (Crowd crowd : engine.crowds.all()) {
      if (include(crowd, isDriven(crowd, fixed))) {
        anyAlone |= crowd.code.lookingAlone.length > 0;
        anyWatched |= crowd.watched.row != Cursor.NOBODY;
        anyGathers |= crowd.plan.gathers;
      }
    }
    stage.polls++;
    stage.anyWatched = anyWatched;
    stage.isShared = team.isWorthSharing(engine.membership().count());
    select(blocks, anyAlone || anyWatched);
    if (anyGathers) {
      team.runAlone(blocks, gather);
    }
    replayFaultsInOrder();
    for (Crowd crowd : engine.crowds.all()) {
      Polling.listChoices(stage, crowd);
    }
    team.walk(blocks, take);
    return true;
  }

  private void select(Block[] blocks, boolean anyAlone) {
    try {
      if (stage.isShared) {
        team.runTogether(blocks, list(selectShared));
        if (anyAlone) {
          team.runAlone(blocks, list(selectAlone));
        }
      } else {
        team.runAlone(blocks, list(selectAll));
      }
    } finally {
      team.enterDecisions();
    }
  }

  /** Fills the docket for a walk, and returns that. */
  private Selection list(Selection walk) {
    for (Crowd crowd : engine.crowds.all()) {
      Polling.list(stage, crowd, walk.share);
    }
    return walk;
  }

  private static void gather(Executor on, Block block) {
    for (Page page : block.pages) {
      Crowd crowd = page.crowd;
      if (crowd.inPhase && crowd.plan.gathers && page == crowd.pages.get(0)) {
        Gathering.select(on, crowd);
      }
    }
  }

  /** The polled pass of some rows. */
  private record Selection(Polling.Share share) implements Team.Work {
    @Override
    public void run(Executor on, Block block) {
      Polling.select(on, block, share);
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
}
