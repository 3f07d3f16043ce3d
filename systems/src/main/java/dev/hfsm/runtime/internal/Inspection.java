package dev.hfsm.runtime.internal;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.internal.code.Route;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lets a debugger look at one row of a crowd without changing its future. */
public final class Inspection {
  /** The row of which the observer hears, or {@link Context#NOBODY}. */
  public int row = Context.NOBODY;

  /**
   * Hears of each transition whose event and condition hold for the row, in the middle of the pass
   * and before the transition is judged.
   */
  public Consumer<TransitionNode> observer = transition -> {};

  /** The states whose entry inspectors must hear of for every row. */
  public List<StateNode> marked = List.of();

  private final Crowd crowd;
  private boolean asking;
  private @Nullable Throwable batchFailure;

  Inspection(Crowd crowd) {
    this.crowd = crowd;
  }

  /** Returns whether a route must be taken row by row, because it enters a marked state. */
  public boolean singlesOut(Route route) {
    for (int i = 0; i < marked.size(); i++) {
      if (route.entered().contains(marked.get(i))) {
        return true;
      }
    }
    return false;
  }

  /** Runs, between two phases, what asks questions as a pass would. */
  public <T extends @Nullable Object> T asPass(Supplier<T> questions) {
    crowd.engine.requireIdle("evaluate");
    crowd.engine.beginCall();
    crowd.context.selecting = true;
    try {
      return questions.get();
    } finally {
      crowd.context.selecting = false;
      crowd.answers.endPass();
      crowd.context.release();
      crowd.engine.drain();
    }
  }

  /**
   * Evaluates something for a row during a pass. What the game's code throws goes to the caller,
   * also from a batch condition, and is no fault.
   *
   * @param transition the state's transition that the question is a part of, if it is
   */
  public @Nullable Object ask(
      int forRow,
      StateNode state,
      @Nullable TransitionNode transition,
      IntFunction<@Nullable Object> question)
      throws Throwable {
    crowd.context.row = forRow;
    if (transition == null) {
      crowd.context.at(state, Activity.WHEN);
    } else {
      crowd.context.atConditionOf(transition);
    }
    asking = true;
    try {
      Object answer = question.apply(forRow);
      if (batchFailure != null) {
        throw batchFailure;
      }
      return answer;
    } finally {
      asking = false;
      batchFailure = null;
    }
  }

  /** Takes a batch's failure if a question caused it, and returns whether it did. */
  boolean absorbs(Throwable failure) {
    if (asking) {
      batchFailure = failure;
    }
    return asking;
  }
}
