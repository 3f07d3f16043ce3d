package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.Term;
import dev.hfsm.table.internal.Rows;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evaluates things for one row as a pass would, without changing its future. */
public final class Asking {
  private Asking() {}

  /** Something to evaluate at the executor's row. */
  public interface Question<T extends @Nullable Object> {
    T ask(Executor x, int row);
  }

  /** Begins, between two phases, a pass that only asks. */
  public static void beginPass(Executor x, int row) {
    Selector.forgetAnswers(x, Rows.bit(row));
    x.selecting = true;
  }

  public static void endPass(Executor x) {
    x.answers.clear();
  }

  /**
   * Asks during a pass. What the game's code throws goes to the caller, also from batch code, and
   * is no fault.
   */
  public static <T extends @Nullable Object> T ask(
      Executor x, int row, StateNode state, Question<T> question) throws Throwable {
    List<Throwable> thrown = new ArrayList<>();
    long live = x.live;
    long restless = x.pass.restless;
    boolean gathering = x.pass.gathering;
    x.row = row;
    x.at(state.index, Activity.WHEN);
    x.pass.gathering = false;
    x.absorber = thrown::add;
    try {
      T answer = question.ask(x, row);
      if (thrown.isEmpty()) {
        return answer;
      }
    } catch (Unwinding absorbed) {
      // Its cause is in the list.
    } finally {
      x.absorber = null;
      x.live = live;
      x.pass.restless = restless;
      x.pass.gathering = gathering;
    }
    throw thrown.get(0);
  }

  /** Returns the value of a term of some type as a Boolean, Integer, Float, String or object. */
  public static @Nullable Object boxed(Executor x, Term term, ValueType type, int row) {
    return switch (type) {
      case BOOL -> Terms.number(x, term, row) != 0;
      case INT, ENTITY -> (int) Terms.number(x, term, row);
      case FLOAT -> (float) Terms.number(x, term, row);
      case STRING, OBJECT -> Terms.object(x, term, row);
    };
  }
}
