package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.loops.ActionLineup;
import dev.hfsm.runtime.internal.loops.Call;
import dev.hfsm.runtime.internal.loops.Lineup;
import dev.hfsm.runtime.internal.loops.Lineups;
import dev.hfsm.runtime.internal.plan.Plan;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.runtime.internal.plan.Tour;
import dev.hfsm.table.internal.Paths;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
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

  private static Lineups<ActionLineup> of(Executor x) {
    return Objects.requireNonNull(x.block().rota).errands;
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

  /** Renews the calls of rows that have just changed state, while their data is at hand. */
  static void renew(Executor x, long rows) {
    if (x.plan.toursWithErrands.length > 0 && x.block().rota != null) {
      enrol(x, x.paths.members.mark(x.page, rows & x.table.schedule.framed.word(x.page)));
    }
  }

  /** Replaces the calls of some rows of the executor's page. */
  static void enrol(Executor x, long rows) {
    x.table.onRota.addAll(x.page, rows);
    ENROL.run(x, rows);
  }

  private static void enrolEach(Executor x, long rows) {
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      Table table = x.table;
      @Nullable Call[] calls =
          x.paths.hasManualExits() ? null : x.crowd.code.errandsByLeaf[x.paths.leaf(row)];
      int seat = table.seats.inBlock(row);
      of(x).put(seat, calls == null ? NONE : calls, table.entities.array()[row]);
      if (calls == null) {
        for (Tour tour : x.plan.toursWithErrands) {
          enrolFrom(x, row, tour, x.plan.chart.root);
        }
      }
      if (table.schedule.hasOwnPace(row)) {
        of(x).setOwnPace(seat);
      }
    }
  }

  /** Puts in the errands of a state and all that is active inside it. */
  private static void enrolFrom(Executor x, int row, Tour tour, StateNode top) {
    Paths paths = x.paths;
    for (StateNode state = top; state != null && paths.isAlive(row, state); ) {
      Tour.Errand errand = tour.errandOf(state.index);
      if (errand != null) {
        Lineup lineup = of(x).at(x.stage.rounds.numberOf(tour.hook, errand.round()));
        lineup.put(x.table.seats.inBlock(row), x.crowd.code.at(errand.site()), x.entities[row]);
      }
      for (int region = 0; state.parallel && region < state.children.length; region++) {
        enrolFrom(x, row, tour, state.children[region]);
      }
      state = state.holdsFsm() ? paths.current(row, state) : null;
    }
  }

  /** Forgets a row of the executor's page. */
  static void withdraw(Executor x, int row) {
    if (x.table.onRota.contains(row) && x.block().rota != null) {
      of(x).removeFrom(0, x.table.seats.inBlock(row));
      x.table.onRota.remove(row);
    }
  }
}
