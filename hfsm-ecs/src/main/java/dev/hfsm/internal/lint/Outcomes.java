package dev.hfsm.internal.lint;

import dev.hfsm.chart.StateType;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.StateSpec;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.TransitionNode;
import java.util.BitSet;
import java.util.stream.Stream;

/** Which states can succeed and fail, and of which something asks that. */
final class Outcomes {
  private final BitSet succeeding = new BitSet();
  private final BitSet failing = new BitSet();
  private final BitSet asked = new BitSet();

  /** States whose FSM a request can empty. */
  private final BitSet emptied = new BitSet();

  /** Holders whose {@code any} list may give an outcome to, or asks it of, each child. */
  private final BitSet givingChildren = new BitSet();

  private final BitSet askingChildren = new BitSet();

  Outcomes(ChartModel chart, Usage usage) {
    for (StateNode state : chart.states) {
      Usage.orders(Usage.statements(state)).forEach(order -> noteFinish(order, state));
      for (TransitionNode transition : state.any) {
        if (Usage.flat(transition.spec.actions()).anyMatch(Outcomes::mayConclude)) {
          givingChildren.set(state.index);
        }
        if (asks(Usage.expressions(transition))) {
          askingChildren.set(state.index);
        }
      }
      asked.set(state.index, asks(Usage.expressions(state)) || isAskedFromAbove(state));
    }
    succeeding.or(emptied);
    for (int index = chart.states.length - 1; index >= 0; index--) {
      StateNode state = chart.states[index];
      for (boolean success : new boolean[] {true, false}) {
        if (getsItself(state, success) || getsFromChildren(state, success, usage)) {
          (success ? succeeding : failing).set(index);
        }
      }
    }
  }

  /** Returns whether the chart, or game code that runs in the state, can give it the outcome. */
  boolean isGiven(StateNode state, boolean success) {
    return (success ? succeeding : failing).get(state.index);
  }

  /** Counts also that the game can give the root's child an outcome from outside. */
  boolean isPossible(StateNode state, boolean success) {
    return state.depth == 1 || isGiven(state, success);
  }

  boolean isFinishedByRequest(StateNode state) {
    return emptied.get(state.index);
  }

  boolean isAsked(StateNode state) {
    return asked.get(state.index);
  }

  /** Returns false for a transition of a sequence or fallback whose outcome never comes. */
  boolean mayLeadOn(TransitionNode transition) {
    return !(transition.spec.implied() && transition.spec.when() instanceof Expr.Outcome outcome)
        || isPossible(transition.state, outcome.success());
  }

  static boolean isStep(StateNode state) {
    return state.own.length > 0 && state.own[state.own.length - 1].spec.implied();
  }

  /** Returns the outcome after which a step's sibling is next. */
  static boolean goesOnAfter(StateNode step) {
    return step.holder().type() == StateType.SEQUENCE;
  }

  /** Says what gives a state an outcome, as the end of a remedy. */
  static String ways(boolean success) {
    return success ? "a task, 'succeedWhen' or succeed()" : "a task, 'failWhen' or fail()";
  }

  private static boolean asks(Stream<Expr> exprs) {
    return exprs.flatMap(Expr::parts).anyMatch(Expr.Outcome.class::isInstance);
  }

  private boolean isAskedFromAbove(StateNode state) {
    return !state.isRoot() && (state.isInFsm() ? askingChildren : asked).get(state.holder().index);
  }

  /** A request that empties an FSM is a success of the state that holds it. */
  private void noteFinish(Statement.Order order, StateNode caller) {
    StateNode named = order.state() == ChartSpec.NONE ? caller : caller.chart.states[order.state()];
    if (order.command() == Command.FINISH) {
      emptied.set(named.index);
    } else if (order.command() == Command.POP || order.command() == Command.END) {
      if (!named.isRoot()) {
        emptied.set(named.holder().index);
      }
      // In the caller's any list, the calling state is its child.
      if (order.state() == ChartSpec.NONE && caller.any.length > 0) {
        emptied.set(caller.index);
      }
    }
  }

  private static boolean mayConclude(Statement statement) {
    return statement instanceof Statement.Call || statement instanceof Statement.Conclude;
  }

  private boolean getsItself(StateNode state, boolean success) {
    StateSpec spec = state.spec;
    Statement opposite = new Statement.Conclude(!success);
    return spec.task() != null
        || (success ? spec.succeedWhen() : spec.failWhen()) != null
        || !spec.behaviors().isEmpty()
        || (state.isInFsm() && givingChildren.get(state.holder().index))
        || Usage.whileEntered(state).anyMatch(each -> mayConclude(each) && !each.equals(opposite));
  }

  private boolean getsFromChildren(StateNode state, boolean success, Usage usage) {
    Stream<StateNode> children = Stream.of(state.children);
    if (state.parallel) {
      return success
          ? children.allMatch(region -> isGiven(region, true))
          : children.anyMatch(region -> isGiven(region, false));
    }
    return Stream.of(state.any).anyMatch(transition -> finishes(transition, success))
        || children.anyMatch(
            child ->
                (usage.mayExit(child) && child.spec.fails() != success)
                    || Stream.of(child.own).anyMatch(transition -> finishes(transition, success)));
  }

  private boolean finishes(TransitionNode transition, boolean success) {
    return switch (transition.kind()) {
      case TO, PUSH -> false;
      case POP -> success;
      case SUCCEED, FAIL ->
          (transition.kind() == Transition.Kind.SUCCEED) == success && mayLeadOn(transition);
    };
  }
}
