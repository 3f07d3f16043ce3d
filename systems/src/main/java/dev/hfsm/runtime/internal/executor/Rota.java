package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.loops.Lineup;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.runtime.internal.plan.Tour;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import java.util.Arrays;

/**
 * Runs the update hooks of a block that many machines or states share. It keeps the call that ends
 * each active state's hook, until the row changes state. A sweep goes round by round: the other
 * operations run page by page, and then these calls by seat, which is how their components lie in
 * the heap.
 */
public final class Rota extends Visits {
  private static final Hook[] HOOKS = {Hook.UPDATE, Hook.PHYSICS_UPDATE, Hook.LATE_UPDATE};

  /** By the ordinal of a hook, and by round. */
  private final Lineup[][] lineups = new Lineup[Hook.values().length][0];

  private final Lineup.Follower reporter = cursor -> report((Executor) cursor);

  /** The seats that were open when the round began. */
  private final long[] wanted;

  /** The pages of the sweep at hand, and the rows of each. */
  private Page[] pages = {};

  private long[] due = {};

  private Hook hook = Hook.UPDATE;
  private float delta;

  /** Chooses the rows of a sweep. */
  public interface Choice {
    long rowsOf(Page page);
  }

  private Rota(Block block, Stage stage) {
    super(block, stage);
    wanted = new long[stage.wordsOfABlock()];
  }

  /** Runs a hook for some rows of a block. The caller settles. */
  public static void sweep(Executor x, Block block, Hook hook, Choice choice) {
    if (block.rota == null) {
      block.rota = new Rota(block, x.stage);
    }
    block.rota.sweep(x, hook, choice);
  }

  private void sweep(Executor x, Hook some, Choice choice) {
    hook = some;
    boolean heard = x.stage.listeners.hear(some);
    pages = block.pages;
    int rounds = catchUp(x, choice, heard);
    for (int round = 0; round < rounds; round++) {
      open(x);
      x.beginVisits(this);
      for (int position = 0; position < pages.length; position++) {
        Tour tour = pages[position].crowd.plan.tour(some);
        StatePlan[] stops = tour.stopsIn(round, heard);
        if (stops.length > 0 && due[position] != 0) {
          x.moveTo(pages[position]);
          Updates.sweepBeforeCalls(x, tour, stops, some, due[position]);
        }
      }
      if (round < lineups[some.ordinal()].length) {
        x.sharedDelta = delta;
        lineups[some.ordinal()][round].run(x, heard ? reporter : null);
      }
      x.endVisits();
    }
  }

  /** Notes who is due, renews the calls of those that have changed state, and counts the rounds. */
  private int catchUp(Executor x, Choice choice, boolean heard) {
    if (due.length < pages.length) {
      due = new long[pages.length];
    }
    int rounds = 0;
    boolean first = true;
    for (int position = 0; position < pages.length; position++) {
      Page page = pages[position];
      long rows = choice.rowsOf(page);
      due[position] = rows;
      if (rows != 0) {
        Crowd crowd = page.crowd;
        float own = x.sharedDeltaOf(crowd.table);
        delta = first || delta == own ? own : Float.NaN;
        first = false;
        rounds = Math.max(rounds, crowd.plan.tour(hook).rounds + (heard ? 1 : 0));
        long changed = crowd.table.paths.members.mark(page.index, rows);
        for (; changed != 0; changed &= changed - 1) {
          enrol(page, Rows.first(page.index, changed));
        }
      }
    }
    return rounds;
  }

  private void enrol(Page page, int row) {
    Crowd crowd = page.crowd;
    int seat = crowd.table.seats.inBlock(row);
    for (Hook each : HOOKS) {
      if (crowd.plan.tour(each).hasErrands) {
        remove(lineups[each.ordinal()], 0, seat);
        enrol(crowd, row, each, crowd.chart.root);
      }
    }
    crowd.table.onRota.add(row);
  }

  /** Puts in the errands of a state and all that is active inside it. */
  private void enrol(Crowd crowd, int row, Hook each, StateNode top) {
    Table table = crowd.table;
    for (StateNode state = top; state != null && table.paths.isAlive(row, state); ) {
      Tour.Errand errand = crowd.plan.tour(each).errandOf(state.index);
      if (errand != null) {
        lineup(each, errand.round())
            .put(table.seats.inBlock(row), crowd.code.at(errand.site()), table.entities.get(row));
      }
      for (int region = 0; state.parallel && region < state.children.length; region++) {
        enrol(crowd, row, each, state.children[region]);
      }
      state = state.holdsFsm() ? table.paths.current(row, state) : null;
    }
  }

  private Lineup lineup(Hook each, int round) {
    if (lineups[each.ordinal()].length <= round) {
      lineups[each.ordinal()] = atLeast(lineups[each.ordinal()], round + 1);
    }
    return lineups[each.ordinal()][round];
  }

  /** Forgets a row of the executor's page. */
  static void withdraw(Executor x, int row) {
    Rota rota = x.table.onRota.contains(row) ? x.stage.directory.page(x.pageId).block.rota : null;
    if (rota != null) {
      for (Hook each : HOOKS) {
        remove(rota.lineups[each.ordinal()], 0, x.table.seats.inBlock(row));
      }
      x.table.onRota.remove(row);
    }
  }

  void clear() {
    for (Lineup[] rounds : lineups) {
      clear(rounds);
    }
  }

  private void open(Executor x) {
    Arrays.fill(x.open, -1);
    for (int position = 0; position < pages.length; position++) {
      Page page = pages[position];
      Table table = page.crowd.table;
      long rows = Updates.switchedOn(table, hook, page.index, due[position], false);
      long closed = table.onRota.word(page.index) & ~rows;
      if (closed != 0 && page.crowd.plan.tour(hook).hasErrands) {
        close(x, page, closed);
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
