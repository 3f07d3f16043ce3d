package dev.hfsm.editor.internal.debug;

import dev.hfsm.chart.Priority;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.editor.internal.debug.Explanation.Verdict;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.Verdicts;
import dev.hfsm.runtime.internal.world.Inspection;
import dev.hfsm.table.internal.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says of one row's transitions what a pass makes of them. It changes nothing. */
final class Explainer {
  private final Inspection inspection;
  private final Crowd crowd;
  private final Paths paths;
  private final int row;
  private final Map<TransitionNode, Prepared> prepared = new HashMap<>();
  private final Map<StateNode, Question> leaveWhens = new HashMap<>();

  private record Prepared(ChartView.Arrow arrow, Question when) {}

  Explainer(Inspection inspection) {
    this.inspection = inspection;
    this.crowd = inspection.crowd();
    this.paths = crowd.table.paths;
    this.row = inspection.row();
  }

  /**
   * Between two frames: the transitions in the order of a pass, as a polled one would find them.
   */
  List<Explanation> all() {
    return inspection.asPass(this::foresee);
  }

  /** During a pass: a transition that is about to be chosen, and those that it outranks. */
  List<Explanation> chosen(TransitionNode winner) {
    List<Explanation> all = new ArrayList<>(List.of(inPass(winner, Verdict.CHOSEN)));
    List<TransitionNode> order = order();
    for (TransitionNode later : order.subList(order.indexOf(winner) + 1, order.size())) {
      if (later.spec.event() == winner.spec.event()
          && (later.overlaps(winner) || sharesList(later, winner))) {
        Explanation other = inPass(later, Verdict.OUTRANKED);
        if (Boolean.TRUE.equals(other.condition().holds())) {
          all.add(other.outrankedBy(winner));
        }
      }
    }
    return all;
  }

  /** During a pass: a transition whose fate is known. */
  Explanation inPass(TransitionNode transition, Verdict verdict) {
    // A held transition comes up again in a polled pass, when its event is long gone.
    return explain(transition, verdict, prepare(transition).when.ask(row, !isHeld(transition)));
  }

  /** Returns what keeps a transition from being offered even if its event and condition hold. */
  @Nullable Verdict obstacle(TransitionNode transition) {
    Verdicts.Obstacle obstacle = inspection.obstacle(transition);
    if (obstacle == null) {
      return null;
    }
    return switch (obstacle) {
      case ALREADY_ACTIVE -> Verdict.ALREADY_ACTIVE;
      case BLOCKED -> Verdict.BLOCKED;
      case ON_STACK -> Verdict.ON_STACK;
      case HELD -> Verdict.HELD;
    };
  }

  private List<Explanation> foresee() {
    List<Explanation> all = new ArrayList<>();
    List<TransitionNode> chosen = new ArrayList<>();
    TransitionNode endedList = null;
    for (TransitionNode transition : order()) {
      Part condition = prepare(transition).when.ask(row, transition.event() == null);
      Verdict verdict = judge(transition, condition);
      Explanation alone = explain(transition, verdict, condition);
      TransitionNode winner =
          endedList != null && sharesList(endedList, transition) ? endedList : null;
      if (winner == null && (verdict == Verdict.CHOSEN || verdict == Verdict.ALREADY_ACTIVE)) {
        endedList = transition.event() == null || isHeld(transition) ? transition : endedList;
        winner = firstOverlapping(chosen, transition);
        if (winner == null && verdict == Verdict.CHOSEN) {
          chosen.add(transition);
        }
      }
      all.add(verdict == Verdict.CHOSEN && winner != null ? alone.outrankedBy(winner) : alone);
    }
    return all;
  }

  private Verdict judge(TransitionNode transition, Part condition) {
    boolean wasHeld = isHeld(transition);
    if (!wasHeld && condition.fails()) {
      return Verdict.FAILED;
    }
    if (!wasHeld && Boolean.FALSE.equals(condition.holds())) {
      return Verdict.FALSE;
    }
    Verdict obstacle = obstacle(transition);
    if (wasHeld) {
      return obstacle != null ? obstacle : Verdict.CHOSEN;
    }
    if (transition.event() != null) {
      return obstacle == null || obstacle == Verdict.HELD ? Verdict.AWAITS_EVENT : obstacle;
    }
    if (obstacle != null) {
      return obstacle;
    }
    return transition.spec.every() > 0 ? Verdict.AWAITS_TURN : Verdict.CHOSEN;
  }

  private Explanation explain(TransitionNode transition, Verdict verdict, Part condition) {
    StateNode current = paths.current(row, transition.scope);
    return new Explanation(
        prepare(transition).arrow,
        inspection.sourceOf(transition).path(),
        verdict,
        verdict == Verdict.BLOCKED && current != null ? current.path() : null,
        transition.spec.every(),
        condition,
        verdict == Verdict.HELD && current != null ? holders(current) : List.of());
  }

  private List<Explanation.Holder> holders(StateNode leaving) {
    List<Explanation.Holder> holders = new ArrayList<>();
    for (int index = leaving.index; index < leaving.end; index++) {
      StateNode state = crowd.chart.states[index];
      Expr leaveWhen = state.spec.leaveWhen();
      if (leaveWhen != null && paths.isAlive(row, state)) {
        Part condition =
            leaveWhens
                .computeIfAbsent(state, each -> new Question(inspection, each, null, leaveWhen))
                .ask(row, true);
        if (!Boolean.TRUE.equals(condition.holds())) {
          holders.add(new Explanation.Holder(state.path(), condition));
        }
      }
    }
    return holders;
  }

  private boolean isHeld(TransitionNode transition) {
    return inspection.isHeld(transition);
  }

  private static boolean sharesList(TransitionNode one, TransitionNode other) {
    return one.state.index == other.state.index && one.isAny() == other.isAny();
  }

  private static @Nullable TransitionNode firstOverlapping(
      List<TransitionNode> chosen, TransitionNode transition) {
    for (TransitionNode earlier : chosen) {
      if (earlier.overlaps(transition)) {
        return earlier;
      }
    }
    return null;
  }

  private Prepared prepare(TransitionNode transition) {
    return prepared.computeIfAbsent(
        transition,
        each ->
            new Prepared(
                ChartView.arrow(each),
                new Question(inspection, each.state, each, each.spec.when())));
  }

  private List<TransitionNode> order() {
    List<TransitionNode> order = new ArrayList<>();
    visit(crowd.chart.root, order);
    return order;
  }

  private void visit(StateNode state, List<TransitionNode> order) {
    if (!paths.isActive(row, state)) {
      return;
    }
    boolean innerFirst = crowd.chart.priority() == Priority.INNER_FIRST;
    List<TransitionNode> any =
        paths.current(row, state) == null ? List.of() : Arrays.asList(state.any);
    if (!innerFirst) {
      Collections.addAll(order, state.own);
      order.addAll(any);
    }
    for (StateNode child : state.children) {
      visit(child, order);
    }
    if (innerFirst) {
      order.addAll(any);
      Collections.addAll(order, state.own);
    }
  }
}
