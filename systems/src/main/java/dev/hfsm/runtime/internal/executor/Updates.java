package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Hook;
import dev.hfsm.runtime.BatchAction;
import dev.hfsm.runtime.internal.loops.Cursor;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.Op;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.runtime.internal.plan.Tour;
import dev.hfsm.table.internal.Bits;
import dev.hfsm.table.internal.RowSet;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Schedule;
import dev.hfsm.table.internal.Table;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs the update, physics update and late update hooks. States in document order are outer first
 * for every row, and no row changes state until its hooks are done.
 */
public final class Updates {
  private Updates() {}

  /** Which of the rows that get this frame a sweep is for. */
  public enum Due {
    ALL,
    /** Those that get every frame, in a fixed step. */
    UNPACED,
    /** Those whose turn it is, and that are owed fixed steps. */
    OWED_STEPS
  }

  /** Notes who has an interval now. A row that a hook gives one still gets the step at hand. */
  public static void beginFixedStep(Stage stage, Crowd crowd) {
    int pages = statesFor(stage, crowd, Hook.PHYSICS_UPDATE).length == 0 ? 0 : crowd.table.pages();
    for (int page = 0; page < pages; page++) {
      crowd.pending.pacedBeforeStep.setWord(page, crowd.table.schedule.paced.word(page));
    }
  }

  public static long rowsDue(Crowd crowd, int page, Due due) {
    Schedule schedule = crowd.table.schedule;
    long framed = schedule.framed.word(page);
    return switch (due) {
      case ALL -> framed;
      case UNPACED -> framed & ~crowd.pending.pacedBeforeStep.word(page);
      case OWED_STEPS -> {
        long owed = 0;
        for (long rest = framed & schedule.paced.word(page); rest != 0; rest &= rest - 1) {
          owed |= schedule.stepsOwed(Rows.first(page, rest)) > 0 ? rest & -rest : 0;
        }
        yield owed;
      }
    };
  }

  /** Returns the states that a sweep must visit. */
  public static StatePlan[] statesFor(Stage stage, Crowd crowd, Hook hook) {
    return stage.listeners.hear(hook) ? crowd.plan.states : crowd.plan.statesWith(hook);
  }

  /** Runs a hook for a row that the game is stepping. The caller settles. */
  public static void step(Executor x, Hook hook, int row) {
    boolean heard = x.stage.listeners.hear(hook);
    for (StatePlan state : statesFor(x.stage, x.crowd, hook)) {
      if (x.paths.isActive(row, state.node)) {
        run(x, state, hook, Rows.bit(row), true, heard);
      }
    }
    Lifecycle.abandonFailed(x);
  }

  /** Does so for the stops of one round of a {@link Rota}, but for the calls that it makes. */
  static void sweepBeforeCalls(Executor x, Tour tour, StatePlan[] stops, Hook hook, long rows) {
    boolean heard = x.stage.listeners.hear(hook);
    for (StatePlan state : stops) {
      long present = rows & x.paths.members.of(state.index, x.page);
      if (present != 0 && tour.errandOf(state.index) != null) {
        Op[] ops = state.hook(hook);
        x.at(state.index, Activity.of(hook));
        present = entitled(x.table, state, hook, x.page, present, false);
        for (int position = 0; position < ops.length - 1; position++) {
          Actions.run(x, ops[position], present & x.live);
        }
      } else if (present != 0) {
        run(x, state, hook, present, false, heard);
      }
    }
    Lifecycle.abandonFailed(x);
  }

  private static void run(
      Executor x, StatePlan state, Hook hook, long some, boolean stepped, boolean heard) {
    long rows = entitled(x.table, state, hook, x.page, some, stepped) & x.live;
    if (rows != 0) {
      Actions.run(x, state.hook(hook), state, Activity.of(hook), rows);
      if (heard) {
        Signals.send(x, Listeners.Signal.after(hook), state.node, rows);
      }
    }
  }

  /** An outer state's hook may have switched a row off. */
  private static long entitled(
      Table table, StatePlan state, Hook hook, int page, long rows, boolean stepped) {
    return switchedOn(table, hook, page, rows, stepped)
        & ~table.paths.activations(state.index).exited.word(page);
  }

  static long switchedOn(Table table, Hook hook, int page, long rows, boolean stepped) {
    RowSet switchedOff = hook == Hook.PHYSICS_UPDATE ? table.noPhysicsUpdate : table.noUpdate;
    return rows & (stepped ? rows : table.schedule.framed.word(page)) & ~switchedOff.word(page);
  }

  /** Runs a hook for a whole crowd, state by state, as its batch code is promised. */
  public static void sweepInBatches(Executor x, Crowd crowd, Hook hook, Due due) {
    Bits listed = crowd.pending.listed;
    for (StatePlan state : statesFor(x.stage, crowd, hook)) {
      if (crowd.table.paths.members.count(state.node) == 0) {
        continue;
      }
      for (int page = 0; page < crowd.table.pages(); page++) {
        long present = rowsDue(crowd, page, due) & crowd.table.paths.members.of(state.index, page);
        listed.setWord(page, entitled(crowd.table, state, hook, page, present, false));
      }
      for (Op op : state.hook(hook)) {
        runForListed(x, crowd, state, hook, op);
      }
      if (x.stage.listeners.hear(hook)) {
        runForListed(x, crowd, state, hook, null);
      }
    }
  }

  /** Runs an operation, or without one tells the listeners. */
  private static void runForListed(
      Executor x, Crowd crowd, StatePlan state, Hook hook, @Nullable Op op) {
    boolean isBatch = op != null && op.isBatch();
    // A page that a hook adds has no listed row, and moves none that has been visited forward.
    Page last = null;
    for (int i = 0; i < crowd.pages.size(); i++) {
      Page page = crowd.pages.get(i);
      long rows = crowd.pending.listed.word(page.index) & crowd.table.running.word(page.index);
      if (rows == 0 || (last != null && Page.ORDER.compare(page, last) <= 0)) {
        continue;
      }
      last = page;
      x.moveTo(page);
      x.at(state.index, Activity.of(hook));
      if (isBatch) {
        x.batch.list(page.index, rows & x.live);
      } else if (op != null) {
        Actions.run(x, op, rows & x.live);
      } else {
        Signals.send(x, Listeners.Signal.after(hook), state.node, rows);
      }
      Lifecycle.abandonFailed(x);
    }
    if (isBatch && last != null) {
      Site site = Objects.requireNonNull(op).site();
      Questions.load(x, site, 0);
      x.batch.run((BatchAction) crowd.code.at(site).code, Cursor.BATCH);
    }
  }
}
