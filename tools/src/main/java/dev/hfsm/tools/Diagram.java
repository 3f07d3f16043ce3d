package dev.hfsm.tools;

import dev.hfsm.chart.Event;
import dev.hfsm.chart.History;
import dev.hfsm.chart.Selection;
import dev.hfsm.chart.StateType;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.internal.syntax.Printer;
import dev.hfsm.internal.syntax.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a diagram shows, in either language. Nodes are named by index, so that a user's text stands
 * only in captions, where each language escapes it.
 */
abstract class Diagram {
  final ChartModel chart;
  private final Printer printer;
  private final StringBuilder text = new StringBuilder();

  Diagram(ChartModel chart) {
    this.chart = chart;
    printer = new Printer(chart);
  }

  final String draw() {
    write();
    return text.toString();
  }

  abstract void write();

  final void line(int depth, String line) {
    text.append("  ".repeat(depth)).append(line).append('\n');
  }

  static String id(StateNode state) {
    return "s" + state.index;
  }

  /** Returns the node at which a transition starts. */
  static String from(TransitionNode transition) {
    return transition.isAny() ? "any" + transition.state.index : id(transition.state);
  }

  /** Returns the node at which a transition ends. */
  static String to(TransitionNode transition) {
    return transition.target == null ? "pop" + transition.scope.index : id(transition.target);
  }

  /** Returns whether a transition goes to a state around the node at which it starts. */
  static boolean goesOutward(TransitionNode transition) {
    StateNode target = transition.target;
    return target != null
        && target.contains(transition.state)
        && target.children.length > 0
        && (transition.isAny() || target != transition.state);
  }

  /** Returns the captions, by node, of what stands in a state for its any list and for pops. */
  static Map<String, String> markers(StateNode state) {
    Map<String, String> markers = new LinkedHashMap<>();
    Stream.of(state.any).forEach(any -> markers.put(from(any), "any state"));
    Stream.concat(Stream.of(state.any), Stream.of(state.children).flatMap(Diagram::ownList))
        .filter(transition -> transition.target == null && transition.scope == state)
        .forEach(pop -> markers.put(to(pop), "paused state"));
    return markers;
  }

  private static Stream<TransitionNode> ownList(StateNode state) {
    return Stream.of(state.own);
  }

  /** Returns the transitions to draw: all but the pops of regions, which have no stack. */
  final List<TransitionNode> transitions() {
    return Stream.of(chart.transitions)
        .filter(
            each ->
                each.target != null || (each.isAny() ? !each.state.parallel : each.state.isInFsm()))
        .toList();
  }

  /** Returns the children that an FSM may start in, with the caption of the way to each. */
  final Map<StateNode, String> entries(StateNode state) {
    Map<StateNode, String> entries = new LinkedHashMap<>();
    if (state.holdsFsm() && state.spec.select() == Selection.ENTRY) {
      entries.put(chart.states[state.spec.initial()], "");
    } else if (state.holdsFsm()) {
      for (StateNode child : state.children) {
        Expr weight = child.spec.weight();
        entries.put(
            child,
            Words.of(state.spec.select())
                + ", weight "
                + (weight == null ? "1" : printer.print(weight)));
      }
    }
    return entries;
  }

  final String caption(StateNode state) {
    List<String> marks = new ArrayList<>();
    if (state.type() != StateType.NORMAL) {
      marks.add(Words.of(state.type()));
    }
    if (state.spec.history() != History.NONE) {
      marks.add(Words.of(state.spec.history()) + " history");
    }
    Expr leaveWhen = state.spec.leaveWhen();
    if (leaveWhen != null) {
      marks.add("leave when " + printer.print(leaveWhen));
    }
    return state.name() + (marks.isEmpty() ? "" : " (" + String.join(", ", marks) + ")");
  }

  /** Returns its rank in a list of several, its kind, its event, its condition and its actions. */
  final String caption(TransitionNode transition) {
    List<String> parts = new ArrayList<>();
    if ((transition.isAny() ? transition.state.any : transition.state.own).length > 1) {
      parts.add("(" + (transition.ordinal + 1) + ")");
    }
    if (transition.kind() != Transition.Kind.TO) {
      parts.add(Words.of(transition.kind()));
    }
    Event event = transition.event();
    if (event != null) {
      parts.add("on " + event.name());
    }
    String condition = printer.print(transition.spec.when());
    if (!condition.equals("true")) {
      boolean alone = event == null && transition.kind() == Transition.Kind.TO;
      parts.add(alone ? condition : "when " + condition);
    } else if (event == null) {
      parts.add("always");
    }
    if (!transition.spec.actions().isEmpty()) {
      parts.add(
          transition.spec.actions().stream()
              .map(action -> printer.print(action, transition.state))
              .collect(Collectors.joining(", ", "/ ", "")));
    }
    return String.join(" ", parts);
  }

  /** Puts a caption on one line, without the characters that SVG forbids. */
  static String printable(String caption) {
    return caption.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}\\uFFFE\\uFFFF]", " ");
  }
}
