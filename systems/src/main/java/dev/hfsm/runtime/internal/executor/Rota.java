package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Hook;
import dev.hfsm.runtime.internal.loops.Lineup;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.runtime.internal.plan.Tour;
import dev.hfsm.table.internal.Members;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import java.util.Arrays;

/**
 * Runs the update hooks of a block. A sweep goes round by round: the other operations run page by
 * page, and then the {@link Errands} by seat, which is how their components lie in the heap.
 */
public final class Rota extends Visits {

  final Errands errands;

  private final Lineup.Follower reporter = cursor -> report((Executor) cursor);

  /** The seats that were open when the round began. */
  private final long[] wanted;

  /** The pages of the sweep at hand, and the rows of each. */
  private Page[] pages = {};

  private Run[] runs = {};

  private long[] due = {};

  private Hook hook = Hook.UPDATE;
  private float delta;

  /** Whether a due row's hook may be more than an errand. */
  private boolean hasStops;

  private Rota(Block block, Stage stage) {
    super(block, stage);
    errands = new Errands(stage);
    wanted = new long[stage.wordsOfABlock()];
  }

  /** Runs a hook for some rows of a block. The caller settles. */
  public static void sweep(Executor x, Block block, Shift shift) {
    if (block.rota == null) {
      block.rota = new Rota(block, x.stage);
    }
    block.rota.sweep(x, shift);
  }

  private void sweep(Executor x, Shift shift) {
    if (hook != shift.hook || pages != block.pages) {
      hook = shift.hook;
      pages = block.pages;
      runs = block.runs;
    }
    boolean heard = x.stage.listeners.hear(hook);
    int rounds = catchUp(x, shift, heard);
    for (int round = 0; round < rounds; round++) {
      open(x);
      x.beginVisits(this);
      if (hasStops) {
        visitStops(x, round, heard);
      }
      Lineup[] lineups = errands.of(hook);
      if (round < lineups.length) {
        x.sharedDelta = delta;
        lineups[round].run(x, heard ? reporter : null);
      }
      x.endVisits();
    }
  }

  private void visitStops(Executor x, int round, boolean heard) {
    for (Run run : runs) {
      Crowd crowd = run.crowd();
      Tour tour = crowd.plan.tour(hook);
      StatePlan[] stops = tour.stopsIn(round, heard);
      for (int position = 0; stops.length > 0 && position < run.ids.length; position++) {
        long rows = due[run.first + position] & crowd.active(stops, run.indexes[position]);
        if (rows != 0) {
          x.moveToPage(run.ids[position]);
          Updates.sweepBeforeCalls(x, tour, stops, hook, rows);
        }
      }
    }
  }

  /** Notes who is due, renews the calls of those that have changed state, and counts the rounds. */
  private int catchUp(Executor x, Shift shift, boolean heard) {
    if (due.length < pages.length) {
      due = new long[pages.length];
    }
    int rounds = 0;
    boolean any = false;
    hasStops = heard;
    for (Run run : runs) {
      Crowd crowd = run.crowd();
      if (!shift.includes(crowd)) {
        Arrays.fill(due, run.first, run.first + run.ids.length, 0);
      } else if (catchUp(x, shift, run)) {
        float own = x.usualDeltaOf(crowd.table);
        delta = !any || delta == own ? own : Float.NaN;
        any = true;
        Tour tour = crowd.plan.tour(hook);
        rounds = Math.max(rounds, tour.rounds + (heard ? 1 : 0));
        hasStops |= tour.hasStops;
      }
    }
    return rounds;
  }

  /** Does so for the pages of one crowd, and returns whether any row is due. */
  private boolean catchUp(Executor x, Shift shift, Run run) {
    Crowd crowd = run.crowd();
    Code.Sweep plan = crowd.code.sweep(hook);
    Members members = crowd.table.paths.members;
    long any = 0;
    for (int position = 0; position < run.ids.length; position++) {
      int page = run.indexes[position];
      long rows = shift.rowsOf(crowd, plan, page);
      due[run.first + position] = rows;
      any |= rows;
      long changed = members.mark(page, rows);
      if (changed != 0 && crowd.plan.toursWithErrands.length > 0) {
        x.moveToPage(run.ids[position]);
        Errands.enrol(x, changed);
      }
    }
    return any != 0;
  }

  private void open(Executor x) {
    Arrays.fill(x.open, -1);
    int position = 0;
    for (Run run : runs) {
      Crowd crowd = run.crowd();
      Table table = crowd.table;
      for (int page : run.indexes) {
        long rows = Updates.switchedOn(table, hook, page, due[position++], false);
        long closed = table.onRota.word(page) & ~rows;
        if (closed != 0 && crowd.plan.tour(hook).hasErrands) {
          close(x.open, table, page, closed);
        }
      }
    }
    System.arraycopy(x.open, 0, wanted, 0, wanted.length);
  }

  private void report(Executor x) {
    x.confined = false;
    Signals.send(x, Listeners.Signal.after(hook), x.callingState(), Rows.bit(x.row));
  }

  @Override
  void introduce(Executor x, Site site) {
    x.at(site.state.index, Activity.of(hook));
  }

  @Override
  float delta() {
    return delta;
  }

  @Override
  void exclude(Executor x) {
    super.exclude(x);
    wanted[Rows.page(x.seat())] &= ~Rows.bit(x.seat());
    due[Arrays.asList(pages).indexOf(x.stage.directory.page(x.pageId))] &= ~Rows.bit(x.row);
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
              && Updates.switchedOn(table, hook, page.index, Rows.bit(row), false) != 0);
    }
  }
}
