package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.loops.Call;
import dev.hfsm.runtime.internal.loops.Lineup;
import dev.hfsm.runtime.internal.plan.Plan;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.runtime.internal.plan.Tour;
import dev.hfsm.table.internal.Paths;
import dev.hfsm.table.internal.Rows;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps on a block's rota the calls that end the update hooks of each row's active states. Each
 * round of each hook has a lineup there, by its {@link Rounds number}.
 */
final class Errands {
  private static final Apart ENROL = new Apart(Errands::enrolEach);
  private static final @Nullable Call[] NONE = {};

  private Errands() {}

  private static Rota upToDate(Executor x) {
    Rota rota = Objects.requireNonNull(x.block().rota);
    rota.workOff();
    return rota;
  }

  /**
   * Returns, by a row's innermost state and then by the number of a lineup, its errands. They are
   * null where parallel states make them depend on more.
   */
  static @Nullable Call[] @Nullable [] byLeaf(Rounds rounds, Plan plan, Call[] calls) {
    Arrays.stream(plan.toursWithErrands).forEach(rounds::add);
    @Nullable Call[] @Nullable [] byLeaf = new Call[plan.states.length][];
    for (StatePlan state : plan.states) {
      @Nullable Call[] errands = state.depth == 0 ? NONE : byLeaf[state.parent];
      if (errands == null || state.node.parallel) {
        continue;
      }
      for (Tour tour : plan.toursWithErrands) {
        Tour.Errand own = tour.errandOf(state.index);
        if (own != null) {
          int lineup = rounds.numberOf(tour.hook, own.round());
          errands = Arrays.copyOf(errands, Math.max(errands.length, lineup + 1));
          errands[lineup] = calls[own.site()];
        }
      }
      byLeaf[state.index] = errands;
    }
    return byLeaf;
  }

  /**
   * Renews the calls of rows that have just changed state, while their data is at hand. Those that
   * it leaves unmarked are renewed by the rota.
   */
  static void renew(Executor x, long rows) {
    Rota rota = x.plan.toursWithErrands.length > 0 ? x.block().rota : null;
    if (rota == null) {
      return;
    }
    long framed = rows & x.table.schedule.framed.word(x.page);
    if (!x.stage.isShared) {
      enrol(x, x.paths.members.mark(x.page, framed));
    } else if (rota.canPutOff(framed)) {
      putOff(x, rota, framed);
    }
  }

  private static void putOff(Executor x, Rota rota, long rows) {
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      if (ofLeaf(x, row) != null && x.paths.members.mark(x.page, rest & -rest) != 0) {
        x.table.onRota.add(row);
        rota.putOff(x.placeOf(row), x.paths.leaf(row));
      }
    }
  }

  /** Returns a row's errands, or null if they depend on more than its innermost state. */
  private static @Nullable Call @Nullable [] ofLeaf(Executor x, int row) {
    return x.paths.hasManualExits() ? null : x.crowd.code.errandsByLeaf[x.paths.leaf(row)];
  }

  /** Replaces the calls of some rows of the executor's page. */
  static void enrol(Executor x, long rows) {
    x.table.onRota.addAll(x.page, rows);
    ENROL.run(x, rows);
  }

  private static void enrolEach(Executor x, long rows) {
    Rota rota = upToDate(x);
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      @Nullable Call[] calls = ofLeaf(x, row);
      rota.keep(x.table, row, calls == null ? NONE : calls);
      if (calls == null) {
        for (Tour tour : x.plan.toursWithErrands) {
          enrolFrom(x, rota, row, tour, x.plan.chart.root);
        }
        rota.notePace(x.table, row);
      }
    }
  }

  /** Puts in the errands of a state and all that is active inside it. */
  private static void enrolFrom(Executor x, Rota rota, int row, Tour tour, StateNode top) {
    Paths paths = x.paths;
    for (StateNode state = top; state != null && paths.isAlive(row, state); ) {
      Tour.Errand errand = tour.errandOf(state.index);
      if (errand != null) {
        Lineup lineup = rota.errands.at(x.stage.rounds.numberOf(tour.hook, errand.round()));
        lineup.put(x.table.seats.inBlock(row), x.crowd.code.at(errand.site()), x.entities[row]);
      }
      for (int region = 0; state.parallel && region < state.children.length; region++) {
        enrolFrom(x, rota, row, tour, state.children[region]);
      }
      state = state.holdsFsm() ? paths.current(row, state) : null;
    }
  }

  /** Forgets a row of the executor's page. */
  static void withdraw(Executor x, int row) {
    if (x.table.onRota.contains(row) && x.block().rota != null) {
      upToDate(x).errands.removeFrom(0, x.table.seats.inBlock(row));
      x.table.onRota.remove(row);
    }
  }
}
