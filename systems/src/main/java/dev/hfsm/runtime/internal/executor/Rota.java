package dev.hfsm.runtime.internal.executor;

import dev.hfsm.runtime.internal.loops.ActionLineup;
import dev.hfsm.runtime.internal.loops.Call;
import dev.hfsm.runtime.internal.loops.Lineups;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.runtime.internal.plan.Tour;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs the update hooks of a block. A sweep goes round by round: the other operations run page by
 * page, and then the {@link Errands} by seat, which is how their components lie in the heap.
 */
public final class Rota extends Visits {
  final Lineups<ActionLineup> errands;

  private final ActionLineup.Follower reporter = cursor -> report((Executor) cursor);

  /** The seats that were open when the round began. */
  private final long[] wanted;

  /** The sweep at hand, and its pages. */
  private Shift shift;

  private int[] pageIds = {};
  private float delta;

  private Rota(Block block, Stage stage, Shift first) {
    super(block, stage);
    shift = first;
    errands =
        new Lineups<>(new ActionLineup[0], () -> new ActionLineup(stage.pieces, stage.blockSize));
    wanted = new long[stage.wordsOfABlock()];
  }

  /** Runs a hook for some rows of a block. The caller settles. */
  public static void sweep(Executor x, Block block, Shift shift) {
    if (block.rota == null) {
      block.rota = new Rota(block, x.stage, shift);
    }
    block.rota.sweep(x, shift);
  }

  @SuppressWarnings("ReferenceEquality")
  private void sweep(Executor x, Shift some) {
    if (shift != some || pageIds != block.pageIds) {
      shift = some;
      pageIds = block.pageIds;
    }
    delta = shift.delta;
    workOff();
    catchUp(x);
    int rounds = shift.isAnyDue(pageIds) ? shift.rounds : 0;
    for (int round = 0; round < rounds; round++) {
      open(x);
      x.beginVisits(this);
      if (shift.hasStops) {
        visitStops(x, round);
      }
      int lineup = stage.rounds.numberOf(shift.hook, round);
      if (lineup < errands.count()) {
        x.sharedDelta = delta;
        errands.at(lineup).run(x, shift.heard ? reporter : null);
      }
      x.endVisits();
    }
  }

  /** Renews the calls of the rows that have changed state. */
  private void catchUp(Executor x) {
    Agenda agenda = x.agenda;
    agenda.list(block, stage.directory.docket);
    x.prefetch.fetch(Prefetch.Purpose.CALLS, agenda, block);
    for (int item = 0; item < agenda.size(); item++) {
      x.moveToPage(agenda.pageId(item));
      long changed = x.paths.members.mark(x.page, shift.renew(x));
      if (changed != 0 && x.plan.toursWithErrands.length > 0) {
        Errands.enrol(x, changed);
      }
    }
  }

  private void open(Executor x) {
    Arrays.fill(x.open, -1);
    Directory directory = stage.directory;
    for (int i = 0; i < pageIds.length && !directory.docket.isEmpty(); i++) {
      int id = pageIds[i];
      if (directory.docket.has(id) && directory.crowd(id).plan.tour(shift.hook).hasErrands) {
        Table table = directory.crowd(id).table;
        int page = directory.index(id);
        close(x.open, table, page, shift.excused(table, page, shift.due(id)));
      }
    }
    System.arraycopy(x.open, 0, wanted, 0, wanted.length);
  }

  private void visitStops(Executor x, int round) {
    Directory directory = stage.directory;
    for (int id : pageIds) {
      Crowd crowd = directory.crowd(id);
      Tour tour = crowd.plan.tour(shift.hook);
      StatePlan[] stops = tour.stopsIn(round, shift.heard);
      long rows = shift.due(id) & crowd.active(stops, directory.index(id));
      if (rows != 0) {
        x.moveToPage(id);
        Updates.sweepBeforeCalls(x, tour, stops, shift.hook, rows);
      }
    }
  }

  private void report(Executor x) {
    x.confined = false;
    Signals.send(x, Listeners.Signal.after(shift.hook), x.callingState(), Rows.bit(x.row));
  }

  @Override
  void keep(Crowd crowd, int row, int leaf) {
    keep(crowd.table, row, Objects.requireNonNull(crowd.code.errandsByLeaf[leaf]));
  }

  /** Gives a row the calls with the lineups' numbers, and no others. */
  void keep(Table table, int row, @Nullable Call[] calls) {
    errands.put(table.seats.inBlock(row), calls, table.entities.array()[row]);
    notePace(table, row);
  }

  /** Follows the putting of a row's errands. */
  void notePace(Table table, int row) {
    if (table.schedule.hasOwnPace(row)) {
      errands.setOwnPace(table.seats.inBlock(row));
    }
  }

  @Override
  void clear() {
    super.clear();
    errands.clear();
  }

  @Override
  void introduce(Executor x, Site site) {
    x.at(site.state.index, Activity.of(shift.hook));
  }

  @Override
  float delta() {
    return delta;
  }

  @Override
  void exclude(Executor x) {
    super.exclude(x);
    wanted[Rows.page(x.seat())] &= ~Rows.bit(x.seat());
    shift.exclude(x.pageId, Rows.bit(x.row));
    stage.directory.docket.add(x.pageId);
  }

  /** A row that switches itself off finishes the hook at hand. */
  @Override
  void review(Executor x, Page page, int row) {
    Table table = page.crowd.table;
    delta = table.schedule.isUniform() ? delta : Float.NaN;
    if (page.block == block && (table.leaving.contains(row) || !x.isFor(page.crowd, row))) {
      int seat = table.seats.inBlock(row);
      x.setOpen(
          seat,
          (wanted[Rows.page(seat)] & Rows.bit(seat)) != 0
              && Updates.switchedOn(table, shift.hook, page.index, Rows.bit(row), false) != 0);
    }
  }
}
