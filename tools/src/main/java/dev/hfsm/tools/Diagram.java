package dev.hfsm.tools;

import dev.hfsm.chart.Event;
import dev.hfsm.chart.History;
import dev.hfsm.chart.Selection;
import dev.hfsm.chart.StateType;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.StateSpec;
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
  private static final Map<Transition.Kind, String> ENDS =
      Map.of(
          Transition.Kind.POP, "paused state",
          Transition.Kind.SUCCEED, "success",
          Transition.Kind.FAIL, "failure");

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
    return transition.target == null
        ? Words.of(transition.kind()) + transition.scope.index
        : id(transition.target);
  }

  /** Returns whether a transition goes to a state around the node at which it starts. */
  static boolean goesOutward(TransitionNode transition) {
    StateNode target = transition.target;
    return target != null
        && target.contains(transition.state)
        && target.children.length > 0
        && (transition.isAny() || target != transition.state);
  }

  /**
   * Returns the captions, by node, of what stands in a state for its any list, pops and outcome.
   */
  static Map<String, String> markers(StateNode state) {
    Map<String, String> markers = new LinkedHashMap<>();
    Stream.of(state.any).forEach(any -> markers.put(from(any), "any state"));
    Stream.concat(Stream.of(state.any), Stream.of(state.children).flatMap(Diagram::ownList))
        .filter(transition -> transition.target == null && transition.scope == state)
        .filter(Diagram::isDrawn)
        .forEach(end -> markers.put(to(end), ENDS.get(end.kind())));
    return markers;
  }

  private static Stream<TransitionNode> ownList(StateNode state) {
    return Stream.of(state.own);
  }

  final List<TransitionNode> transitions() {
    return Stream.of(chart.transitions).filter(Diagram::isDrawn).toList();
  }

  /**
   * Leaves out the pops of regions, which have no stack, and the early end that every step of a
   * sequence or fallback has, so that the steps form one chain.
   */
  private static boolean isDrawn(TransitionNode transition) {
    if (transition.target != null) {
      return true;
    } else if (transition.spec.implied()) {
      return (transition.kind() == Transition.Kind.SUCCEED)
          == (transition.scope.type() == StateType.SEQUENCE);
    }
    return transition.isAny() ? !transition.state.parallel : transition.state.isInFsm();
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

  /** Returns the name with its marks, and then a line for each of its other settings. */
  final List<String> caption(StateNode state) {
    return Stream.concat(Stream.of(heading(state)), details(state).stream()).toList();
  }

  /** Returns a line for each setting that tells what a state does, or what it gives the entity. */
  private List<String> details(StateNode state) {
    StateSpec spec = state.spec;
    List<String> lines = new ArrayList<>();
    if (spec.task() != null) {
      lines.add("task " + printer.print(spec.task()));
    }
    if (spec.succeedWhen() != null) {
      lines.add("succeed when " + printer.print(spec.succeedWhen()));
    }
    if (spec.failWhen() != null) {
      lines.add("fail when " + printer.print(spec.failWhen()));
    }
    list("defer", spec.defer().stream().map(i -> chart.events().get(i).name()).toList(), lines);
    list("tags", spec.tags(), lines);
    list("components", spec.components(), lines);
    return lines;
  }

  private static void list(String key, List<String> names, List<String> lines) {
    if (!names.isEmpty()) {
      lines.add(key + " " + String.join(", ", names));
    }
  }

  /** Returns what the root has to show, which is nothing in most machines. */
  final List<String> rootCaption() {
    List<String> lines = new ArrayList<>(details(chart.root));
    if (chart.root.type() != StateType.NORMAL) {
      lines.add(0, Words.of(chart.root.type()));
    }
    return lines;
  }

  private String heading(StateNode state) {
    List<String> marks = new ArrayList<>();
    if (state.type() != StateType.NORMAL) {
      marks.add(Words.of(state.type()));
    }
    if (state.spec.fails()) {
      marks.add("fails");
    }
    if (state.spec.restartsOnResume()) {
      marks.add("restarts on resume");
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
    if (transition.spec.implied()) {
      return printer.print(transition.spec.when());
    }
    List<String> parts = new ArrayList<>();
    TransitionNode[] list = transition.isAny() ? transition.state.any : transition.state.own;
    if (list.length > 1 && !list[1].spec.implied()) {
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
