package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.Priority;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.table.internal.Activations;
import dev.hfsm.table.internal.Band;
import java.util.Arrays;

/** Links the tests of one leaf's pass into a {@link Glance}, from its end. */
final class Chain {
  /** Each leaf has its own copy of its ancestors' tests, so this bounds a plan's size. */
  private static final int MOST_TESTS = 40;

  private final StatePlan[] states;
  private final StateNode leaf;
  private final int event;
  private final boolean polled;
  private int tests;

  /** The calling state of the test that is being linked, and whether that is for its outcome. */
  private StateNode caller;

  private boolean forOutcome;

  private Chain(StatePlan[] states, StateNode leaf, int event, boolean polled) {
    this.states = states;
    this.leaf = leaf;
    this.event = event;
    this.polled = polled;
    caller = leaf;
  }

  /** Returns, by state, the pass of the rows whose innermost state it is. */
  static Glance[] forAll(StatePlan[] states, int event, boolean polled) {
    return Arrays.stream(states)
        .map(state -> new Chain(states, state.node, event, polled).build())
        .toArray(Glance[]::new);
  }

  private Glance build() {
    if (leaf.parallel || leaf.inParallel) {
      return Glance.UNDECIDED;
    }
    Glance next = Glance.NOTHING;
    boolean innerFirst = leaf.chart.priority() == Priority.INNER_FIRST;
    for (int step = 0; step <= leaf.depth; step++) {
      StateNode state = leaf.lineage[innerFirst ? step : leaf.depth - step];
      TransitionPlan[] own = states[state.index].own;
      TransitionPlan[] any =
          state.isRoot() ? new TransitionPlan[0] : states[state.holder().index].any;
      caller = state;
      next = innerFirst ? link(own, link(any, next)) : link(any, link(own, next));
    }
    return tests > MOST_TESTS ? Glance.UNDECIDED : next;
  }

  private Glance link(TransitionPlan[] list, Glance afterList) {
    Glance next = afterList;
    for (int position = list.length - 1; position >= 0 && tests <= MOST_TESTS; position--) {
      TransitionPlan transition = list[position];
      boolean isPolled = transition.event == ChartSpec.NONE;
      boolean competes = isPolled ? polled : transition.event == event;
      boolean endsList =
          transition.ranks != ChartSpec.NONE && states[transition.ranks].node.contains(leaf);
      if (endsList && (competes || (transition.ranksBesideEvents && next != afterList))) {
        next = link(transition.when, afterList, next);
      } else if (competes) {
        next =
            link(
                transition.when,
                transition.isSimple
                    ? Glance.end(Glance.Kind.CHOSEN, transition.index, Vigil.NONE)
                    : Glance.UNDECIDED,
                next);
      }
    }
    return next;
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
      case FLOAT_IN -> of(Glance.Kind.FLOAT_IN, test, yes, no);
      case FIELD_IN -> of(Glance.Kind.FIELD_IN, test, yes, no);
      case INT_IN -> of(Glance.Kind.INT_IN, test, yes, no);
      case UPDATES_IN -> of(Glance.Kind.UPDATES_IN, test, yes, no);
      case FLAG, TRIGGER ->
          leaf.chart.variables[test.index].spec.hold() > 0
              ? Glance.UNDECIDED
              : of(Glance.Kind.FLAG, test, yes, no);
      case TIMER -> timer(test, yes, no);
      case EVERY -> of(Glance.Kind.EVERY, test, yes, no);
      case SUCCEEDED, FAILED -> forOutcome ? Glance.UNDECIDED : outcome(test, yes, no);
      case ASK, MEASURE_IN -> ask(test, yes, no);
      default -> Glance.UNDECIDED;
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
    return stored(
        test, Activations.NO_OUTCOME, open, stored(test, Activations.SUCCESS, success, failure));
  }

  private Glance stored(Test test, int outcome, Glance yes, Glance no) {
    return Glance.link(Glance.Kind.OUTCOME, test, caller.index, Band.of(outcome, outcome), yes, no);
  }

  private static Glance of(Glance.Kind kind, Test test, Glance yes, Glance no) {
    return Glance.link(kind, test, test.index, test.band, yes, no);
  }

  private Glance ask(Test test, Glance yes, Glance no) {
    Site site = test.site();
    if (!site.fitsALineup() || site.memo() == Site.BY_ARGUMENTS) {
      return Glance.UNDECIDED;
    }
    return Glance.link(Glance.Kind.ASK, test, caller.index, 0, yes, no);
  }

  private Glance timer(Test test, Glance yes, Glance no) {
    Term wait = test.left();
    if (!Double.isNaN(test.number)) {
      return Glance.link(Glance.Kind.TIMER, test, states[test.index].slot, 0, yes, no);
    }
    boolean drawn =
        wait.kind == Term.Kind.DRAWN_WAIT && wait.left().isConstant() && wait.right().isConstant();
    return drawn || wait.kind == Term.Kind.FLOAT
        ? of(Glance.Kind.OWN_TIMER, test, yes, no)
        : Glance.UNDECIDED;
  }
}
