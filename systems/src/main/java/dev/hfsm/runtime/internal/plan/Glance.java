package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.Priority;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.table.internal.Activations;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A pass for one leaf, with the walk through the chart done beforehand: a chain of simple tests,
 * each of which names the next. It serves a page in which few rows are awake, where splitting masks
 * would cost more than it saves. Whatever is not simple ends it undecided, for the full pass.
 */
public final class Glance {
  public static final Glance UNDECIDED = end(Kind.UNDECIDED, null);

  private static final Glance NOTHING = end(Kind.NOTHING, null);

  /** Each leaf has its own copy of its ancestors' tests, so this bounds a plan's size. */
  private static final int MOST_TESTS = 40;

  /** What a link asks, as the {@link Test} of that name does; or how the chain ends. */
  public enum Kind {
    /** Of a float or a field. */
    BANDED_IN,
    INT_IN,
    UPDATES_IN,
    FLAG,
    TIMER,
    /** A timer whose wait is a float variable, or is drawn between constants. */
    OWN_TIMER,
    /** The state {@code index} has the stored outcome {@code band}. */
    OUTCOME,
    /** The state {@code index} asks the game. */
    ASK,
    CHOSEN,
    NOTHING,
    UNDECIDED
  }

  public final Kind kind;
  public final int index;
  public final long band;
  public final double seconds;
  public final Test test;

  /** The next link if the answer is yes, and if it is no. An end has itself. */
  public final Glance yes;

  public final Glance no;

  private final @Nullable TransitionPlan chosen;

  private Glance(
      Kind kind,
      Test test,
      int index,
      long band,
      @Nullable Glance yes,
      @Nullable Glance no,
      @Nullable TransitionPlan chosen) {
    this.kind = kind;
    this.test = test;
    this.index = index;
    this.band = band;
    seconds = test.number;
    this.yes = yes == null ? this : yes;
    this.no = no == null ? this : no;
    this.chosen = chosen;
  }

  private static Glance end(Kind kind, @Nullable TransitionPlan chosen) {
    return new Glance(kind, Test.TRUE, 0, 0, null, null, chosen);
  }

  private static Glance of(Kind kind, Test test, Glance yes, Glance no) {
    return new Glance(kind, test, test.index, test.band, yes, no, null);
  }

  public TransitionPlan chosen() {
    return Objects.requireNonNull(chosen);
  }

  /** Returns, by state, the pass of the rows whose innermost state it is. */
  static Glance[] forAll(StatePlan[] states, int event, boolean polled) {
    return Arrays.stream(states)
        .map(state -> new Chain(states, state.node, event, polled).build())
        .toArray(Glance[]::new);
  }

  /** Builds the chain of one leaf, from its end. */
  private static final class Chain {
    private final StatePlan[] states;
    private final StateNode leaf;
    private final int event;
    private final boolean polled;
    private int tests;

    /** The calling state of the test that is being linked, and whether that is for its outcome. */
    private StateNode caller;

    private boolean forOutcome;

    Chain(StatePlan[] states, StateNode leaf, int event, boolean polled) {
      this.states = states;
      this.leaf = leaf;
      this.event = event;
      this.polled = polled;
      caller = leaf;
    }

    Glance build() {
      if (leaf.parallel || leaf.inParallel) {
        return UNDECIDED;
      }
      Glance next = NOTHING;
      boolean innerFirst = leaf.chart.priority() == Priority.INNER_FIRST;
      for (int step = 0; step <= leaf.depth; step++) {
        StateNode state = leaf.lineage[innerFirst ? step : leaf.depth - step];
        TransitionPlan[] own = states[state.index].own;
        TransitionPlan[] any =
            state.isRoot() ? new TransitionPlan[0] : states[state.holder().index].any;
        caller = state;
        next = innerFirst ? link(own, link(any, next)) : link(any, link(own, next));
      }
      return tests > MOST_TESTS ? UNDECIDED : next;
    }

    private Glance link(TransitionPlan[] list, Glance afterList) {
      Glance next = afterList;
      for (int position = list.length - 1; position >= 0 && tests <= MOST_TESTS; position--) {
        TransitionPlan transition = list[position];
        boolean isPolled = transition.event == ChartSpec.NONE;
        boolean competes = isPolled ? polled : transition.event == event;
        boolean endsList =
            transition.ranks != ChartSpec.NONE && states[transition.ranks].node.contains(leaf);
        if (endsList && (competes || (isPolled && next != afterList))) {
          next = link(transition.when, afterList, next);
        } else if (competes) {
          next =
              link(
                  transition.when,
                  isSimple(transition) ? end(Kind.CHOSEN, transition) : UNDECIDED,
                  next);
        }
      }
      return next;
    }

    private static boolean isSimple(TransitionPlan transition) {
      return !transition.mayBeImpossible
          && !transition.mayBeHeld
          && transition.carry == null
          && transition.usesUp.length == 0;
    }

    private Glance link(Test test, Glance ifHolds, Glance otherwise) {
      tests++;
      Glance yes = test.flip == 0 ? ifHolds : otherwise;
      Glance no = test.flip == 0 ? otherwise : ifHolds;
      return switch (test.kind) {
        case ALWAYS -> yes;
        case BOTH -> link(test.first(), link(test.second(), yes, no), no);
        case EITHER -> link(test.first(), yes, link(test.second(), yes, no));
        case IN -> states[test.index].node.contains(leaf) ? yes : no;
        case FLOAT_IN, FIELD_IN -> of(Kind.BANDED_IN, test, yes, no);
        case INT_IN -> of(Kind.INT_IN, test, yes, no);
        case UPDATES_IN -> of(Kind.UPDATES_IN, test, yes, no);
        case FLAG, TRIGGER ->
            leaf.chart.variables[test.index].spec.hold() > 0
                ? UNDECIDED
                : of(Kind.FLAG, test, yes, no);
        case TIMER -> timer(test, yes, no);
        case SUCCEEDED, FAILED -> forOutcome ? UNDECIDED : outcome(test, yes, no);
        case ASK -> ask(test, yes, no);
        default -> UNDECIDED;
      };
    }

    private Glance outcome(Test test, Glance yes, Glance no) {
      Script script = states[caller.index].script;
      Glance success = test.kind == Test.Kind.SUCCEEDED ? yes : no;
      Glance failure = test.kind == Test.Kind.SUCCEEDED ? no : yes;
      Glance open = no;
      forOutcome = true;
      if (test.kind == Test.Kind.SUCCEEDED && script.succeedWhen != null) {
        open = link(script.succeedWhen, yes, open);
      }
      if (script.failWhen != null) {
        open = link(script.failWhen, failure, open);
      }
      forOutcome = false;
      int state = caller.index;
      Glance stored =
          new Glance(Kind.OUTCOME, test, state, Activations.SUCCESS, success, failure, null);
      return new Glance(Kind.OUTCOME, test, state, Activations.NO_OUTCOME, open, stored, null);
    }

    private Glance ask(Test test, Glance yes, Glance no) {
      Site site = test.site();
      if (!site.isFixed() || site.memo() == Site.BY_ARGUMENTS) {
        return UNDECIDED;
      }
      return new Glance(Kind.ASK, test, caller.index, 0, yes, no, null);
    }

    private static Glance timer(Test test, Glance yes, Glance no) {
      Term wait = test.left();
      if (!Double.isNaN(test.number)) {
        return of(Kind.TIMER, test, yes, no);
      }
      boolean drawn =
          wait.kind == Term.Kind.DRAWN_WAIT
              && wait.left().isConstant()
              && wait.right().isConstant();
      return drawn || wait.kind == Term.Kind.FLOAT ? of(Kind.OWN_TIMER, test, yes, no) : UNDECIDED;
    }
  }
}
