package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.loops.Lineup;
import dev.hfsm.runtime.internal.plan.Tour;
import dev.hfsm.table.internal.Paths;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import java.util.Objects;

/** For each row of a block, the calls that end its active states' update hooks. */
final class Errands {
  private static final Apart ENROL = new Apart(Errands::enrolEach);

  private final Stage stage;

  /** By the ordinal of a hook, and by round. */
  private final Lineup[][] lineups = new Lineup[Hook.values().length][0];

  Errands(Stage stage) {
    this.stage = stage;
  }

  private static Errands of(Executor x) {
    return Objects.requireNonNull(x.block().rota).errands;
  }

  Lineup[] of(Hook hook) {
    return lineups[hook.ordinal()];
  }

  /** Renews the calls of rows that have just changed state, while their data is at hand. */
  static void renew(Executor x, long rows) {
    if (x.plan.toursWithErrands.length > 0 && x.block().rota != null) {
      enrol(x, x.paths.members.mark(x.page, rows & x.table.schedule.framed.word(x.page)));
    }
  }

  /** Replaces the calls of some rows of the executor's page. */
  static void enrol(Executor x, long rows) {
    ENROL.run(x, rows);
  }

  private static void enrolEach(Executor x, long rows) {
    Errands errands = of(x);
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      for (Tour tour : x.plan.toursWithErrands) {
        errands.enrol(x.crowd, Rows.first(x.page, rest), tour);
      }
    }
    x.table.onRota.addAll(x.page, rows);
  }

  private void enrol(Crowd crowd, int row, Tour tour) {
    Paths paths = crowd.table.paths;
    int seat = crowd.table.seats.inBlock(row);
    int[] sites = paths.hasManualExits() ? null : tour.sitesOf(paths.leaf(row));
    if (sites == null) {
      Visits.remove(of(tour.hook), 0, seat);
      enrolFrom(crowd, row, tour, crowd.chart.root);
      return;
    }
    for (int round = 0; round < sites.length; round++) {
      if (sites[round] == ChartSpec.NONE) {
        lineup(tour, round).remove(seat);
      } else {
        put(crowd, row, lineup(tour, round), sites[round]);
      }
    }
    Visits.remove(of(tour.hook), sites.length, seat);
  }

  /** Puts in the errands of a state and all that is active inside it. */
  private void enrolFrom(Crowd crowd, int row, Tour tour, StateNode top) {
    Paths paths = crowd.table.paths;
    for (StateNode state = top; state != null && paths.isAlive(row, state); ) {
      Tour.Errand errand = tour.errandOf(state.index);
      if (errand != null) {
        put(crowd, row, lineup(tour, errand.round()), errand.site());
      }
      for (int region = 0; state.parallel && region < state.children.length; region++) {
        enrolFrom(crowd, row, tour, state.children[region]);
      }
      state = state.holdsFsm() ? paths.current(row, state) : null;
    }
  }

  private static void put(Crowd crowd, int row, Lineup lineup, int site) {
    Table table = crowd.table;
    int seat = table.seats.inBlock(row);
    lineup.put(seat, crowd.code.at(site), table.entities.get(row));
    if (table.schedule.hasOwnPace(row)) {
      lineup.setOwnPace(seat);
    }
  }

  private Lineup lineup(Tour tour, int round) {
    if (of(tour.hook).length <= round) {
      lineups[tour.hook.ordinal()] = Visits.extended(stage, of(tour.hook), round + 1);
    }
    return of(tour.hook)[round];
  }

  /** Forgets a row of the executor's page. */
  static void withdraw(Executor x, int row) {
    if (x.table.onRota.contains(row) && x.block().rota != null) {
      for (Tour tour : x.plan.toursWithErrands) {
        Visits.remove(of(x).of(tour.hook), 0, x.table.seats.inBlock(row));
      }
      x.table.onRota.remove(row);
    }
  }

  int touch(int seat) {
    return Visits.touch(of(Hook.UPDATE), seat);
  }

  void clear() {
    for (Lineup[] rounds : lineups) {
      Visits.clear(rounds);
    }
  }
}
