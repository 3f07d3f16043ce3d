package dev.hfsm.runtime.internal.world;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.runtime.internal.executor.Asking;
import dev.hfsm.runtime.internal.executor.Changes;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.Executor;
import dev.hfsm.runtime.internal.executor.Holds;
import dev.hfsm.runtime.internal.executor.Verdicts;
import dev.hfsm.runtime.internal.executor.Watched;
import dev.hfsm.runtime.internal.plan.Place;
import dev.hfsm.runtime.internal.plan.Term;
import dev.hfsm.runtime.internal.plan.TransitionPlan;
import dev.hfsm.table.internal.Activations;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.Tickets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets a debugger or a scenario evaluate things for one row without changing its future: in {@link
 * #asPass}, or from the observer of {@link Watched}. What the game's code throws goes to the
 * caller, and is no fault.
 */
public record Inspection(Engine engine, int place) {
  /** Inspects an entity's row, or throws if it has none. */
  public static Inspection of(Engine engine, int entity) {
    return new Inspection(engine, engine.placeOf(entity));
  }

  public Crowd crowd() {
    return engine.directory.crowdAt(place);
  }

  public int row() {
    return engine.directory.rowAt(place);
  }

  /** Compiles an expression as if it stood in a state, or in one of its transitions. */
  public Term compile(Expr expr, StateNode state, @Nullable TransitionNode transition) {
    return crowd().plan.compile(expr, new Place(state, transition));
  }

  /** Compiles the seconds that a timer of a transition waits, which may be drawn for each row. */
  public Term compileWait(Expr.After timer, TransitionNode transition) {
    return crowd().plan.compileWait(timer, new Place(transition.state, transition));
  }

  /** Returns the value of a compiled expression of some type, for a calling state. */
  @SuppressWarnings("NullAway") // It does not follow the type argument into the lambda.
  public @Nullable Object valueOf(Term term, ValueType type, StateNode caller) throws Throwable {
    return this.<@Nullable Object>ask(caller, (x, row) -> Asking.boxed(x, term, type, row));
  }

  /** Returns the value of an expression of the root. */
  public @Nullable Object evaluate(Expr expr) {
    return this.<@Nullable Object>asPass(() -> evaluateInPass(expr));
  }

  private @Nullable Object evaluateInPass(Expr expr) {
    StateNode root = crowd().chart.root;
    try {
      return valueOf(compile(expr, root, null), expr.type(), root);
    } catch (RuntimeException | Error unchecked) {
      throw unchecked;
    } catch (Throwable checked) {
      throw new IllegalStateException(checked);
    }
  }

  /** Returns what keeps a transition from being offered even if its event and condition hold. */
  @SuppressWarnings("NullAway") // As in valueOf.
  public Verdicts.@Nullable Obstacle obstacle(TransitionNode transition) {
    TransitionPlan plan = crowd().plan.transitions[transition.index];
    try {
      return this.<Verdicts.@Nullable Obstacle>ask(
          sourceOf(transition), (x, row) -> Verdicts.obstacle(x, plan, row));
    } catch (Throwable fromALeaveWhen) {
      return Verdicts.Obstacle.HELD;
    }
  }

  public boolean isHeld(TransitionNode transition) {
    return Holds.entryOf(crowd().table, row(), transition) != RowQueue.END;
  }

  /** Returns whether an active or paused state's stored outcome is success; null if it has none. */
  public @Nullable Boolean outcomeOf(StateNode state) {
    Table table = crowd().table;
    int entry = table.stacks.entryOf(row(), state);
    int outcome =
        entry == RowQueue.END
            ? table.paths.activations(state).outcome(row())
            : table.stacks.activations.outcome(entry);
    return outcome == Activations.NO_OUTCOME ? null : outcome == Activations.SUCCESS;
  }

  /** Returns whether a state's task has still to answer. */
  public boolean awaitsTask(StateNode state) {
    RowQueue tickets = crowd().table.tickets.entries;
    for (int entry = tickets.first(row());
        entry != RowQueue.END;
        entry = tickets.next(row(), entry)) {
      if (tickets.state.get(entry) == state.index && tickets.what.get(entry) == Tickets.OPEN) {
        return true;
      }
    }
    return false;
  }

  /** Returns the states that are active and not manually exited, outer first. */
  public List<StateNode> alive() {
    return Arrays.stream(crowd().chart.states)
        .filter(state -> crowd().table.paths.isAlive(row(), state))
        .toList();
  }

  /** Returns the state that a transition acts as if it were declared on. */
  public StateNode sourceOf(TransitionNode transition) {
    return Changes.sourceOf(crowd().table, row(), transition);
  }

  private <T extends @Nullable Object> T ask(StateNode caller, Asking.Question<T> question)
      throws Throwable {
    return Asking.ask(engine.main, row(), caller, question);
  }

  /** Runs, between two phases, what asks its questions as one pass would. */
  public <T extends @Nullable Object> T asPass(Supplier<T> questions) {
    engine.requireIdle("evaluate");
    Executor x = engine.main;
    int mark = engine.beginCall();
    try {
      Asking.beginPass(x, x.moveTo(place));
      return questions.get();
    } finally {
      Asking.endPass(x);
      engine.drain(mark);
    }
  }
}
