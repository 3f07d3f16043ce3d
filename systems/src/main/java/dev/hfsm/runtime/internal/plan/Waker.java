package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.ChartSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that can change what a polled condition says, and that no write announces by itself.
 * This is the one analysis of sleep. A row wakes when it changes state, when a {@link #watched}
 * variable is written, and as its wakers say. One that asks the game, reads a living entity or an
 * animation does not fall asleep.
 *
 * @param index a variable, or the state whose time it is
 * @param test the condition that it stands for
 */
public record Waker(Kind kind, int index, Test test) {
  /** What to watch. */
  public enum Kind {
    /** The variable crosses an end of the test's band. */
    CROSSES,
    /** The variable reaches or passes the test's right term. */
    PASSES,
    /** The variable changes at all. */
    CHANGES,
    TIMER,
    EVERY,
    /** The trigger's hold runs out. */
    HOLD,
    /** The time since the state's exit reaches the test's right term. */
    SINCE
  }

  static Waker[] of(ChartModel chart, Stream<Test> conditions) {
    List<Waker> wakers = new ArrayList<>();
    conditions.forEach(condition -> collect(chart, condition, wakers));
    return wakers.toArray(Waker[]::new);
  }

  private static void collect(ChartModel chart, Node node, List<Waker> wakers) {
    Waker waker =
        node instanceof Test test ? of(chart, test) : node instanceof Term term ? of(term) : null;
    if (waker != null) {
      wakers.add(waker);
    }
    node.operands().stream()
        .skip(waker != null && waker.kind == Kind.PASSES ? 1 : 0)
        .forEach(operand -> collect(chart, operand, wakers));
  }

  private static @Nullable Waker of(ChartModel chart, Test test) {
    return switch (test.kind) {
      case FLOAT_IN, FIELD_IN -> new Waker(Kind.CROSSES, test.index, test);
      case COMPARE -> ofComparison(test);
      // A wait that comes from the game keeps its rows awake.
      case TIMER -> test.calls ? null : new Waker(Kind.TIMER, test.index, test);
      case EVERY -> new Waker(Kind.EVERY, test.index, test);
      case TRIGGER ->
          chart.variables[test.index].spec.hold() > 0
              ? new Waker(Kind.HOLD, test.index, test)
              : null;
      case ALWAYS, BOTH, EITHER, SAME_OBJECT, FLAG, INT_IN, UPDATES_IN -> null;
      case IN, EXITED, REACHED, FINISHED, SUCCEEDED, FAILED, ANIMATION_FINISHED, ASK, MEASURE_IN ->
          null;
    };
  }

  private static @Nullable Waker ofComparison(Test test) {
    Term left = test.left();
    if (left.kind == Term.Kind.SINCE && !Double.isNaN(left.number)) {
      return new Waker(Kind.SINCE, left.index, test);
    }
    return isBanded(left) && !test.calls ? new Waker(Kind.PASSES, left.index, test) : null;
  }

  private static @Nullable Waker of(Term term) {
    return isBanded(term) ? new Waker(Kind.CHANGES, term.index, Test.TRUE) : null;
  }

  private static boolean isBanded(Term term) {
    return switch (term.kind) {
      case FLOAT, FIELD -> true;
      case CONSTANT, INT, ENTITY, OBJECT, ARITHMETIC, TRUTH, UPDATES, PHYSICS_UPDATES -> false;
      case PAYLOAD, SINCE, DRAW, DRAWN_WAIT, MEASURE -> false;
    };
  }

  /** Returns the variables that some conditions read, each once and in ascending order. */
  static int[] watched(Stream<Test> conditions) {
    return conditions
        .flatMap(Node::parts)
        .mapToInt(Waker::variableOf)
        .filter(variable -> variable != ChartSpec.NONE)
        .distinct()
        .sorted()
        .toArray();
  }

  private static int variableOf(Node node) {
    if (node instanceof Test test) {
      return switch (test.kind) {
        case FLAG, TRIGGER, FLOAT_IN, INT_IN, FIELD_IN -> test.index;
        default -> ChartSpec.NONE;
      };
    }
    if (node instanceof Term term) {
      return switch (term.kind) {
        case FLOAT, INT, ENTITY, OBJECT, FIELD -> term.index;
        default -> ChartSpec.NONE;
      };
    }
    return ChartSpec.NONE;
  }

  boolean setsAlarm() {
    return kind != Kind.CROSSES && kind != Kind.PASSES && kind != Kind.CHANGES;
  }
}
