package dev.hfsm.tools;

import dev.hfsm.chart.StateType;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a Mermaid state diagram. */
final class MermaidDiagram extends Diagram {
  private static final String HARMLESS = " ()=!+-/.,'";

  /** Mermaid loses an arrow between a box and what is in it, so these get a node that stands in. */
  private final Set<StateNode> withStandIn = new HashSet<>();

  MermaidDiagram(ChartModel chart) {
    super(chart);
  }

  @Override
  void write() {
    Map<String, String> loops = new LinkedHashMap<>();
    List<String> arrows = new ArrayList<>();
    for (TransitionNode transition : transitions()) {
      String from = goesInward(transition) ? standIn(transition.state) : from(transition);
      String to =
          goesOutward(transition)
              ? standIn(Objects.requireNonNull(transition.target))
              : to(transition);
      String caption = escape(caption(transition));
      if (from.equals(to)) {
        // Of several loops on one state, Mermaid draws only the last.
        loops.merge(from, caption, (first, next) -> first + "<br>" + next);
      } else {
        arrows.add(arrow(from, to, caption));
      }
    }
    loops.forEach((id, caption) -> arrows.add(arrow(id, id, caption)));
    line(0, "stateDiagram-v2");
    if (!rootCaption().isEmpty()) {
      line(
          1,
          declare(
              "machine", Stream.concat(Stream.of("the machine"), rootCaption().stream()).toList()));
    }
    inside(chart.root);
    // After all states: Mermaid puts a state into the last block that mentions it.
    arrows.forEach(arrow -> line(1, arrow));
  }

  private static boolean goesInward(TransitionNode transition) {
    return !transition.isAny()
        && transition.target != null
        && transition.target != transition.state
        && transition.state.contains(transition.target);
  }

  private String standIn(StateNode box) {
    withStandIn.add(box);
    return "self" + box.index;
  }

  private void inside(StateNode state) {
    int depth = state.depth + 1;
    for (StateNode child : state.children) {
      // The heading of a box has room for one line.
      List<String> lines = caption(child);
      boolean box = child.children.length > 0;
      line(depth, declare(id(child), box ? List.of(String.join(" / ", lines)) : lines));
      if (box) {
        line(depth, "state " + id(child) + " {");
        inside(child);
        line(depth, "}");
      } else {
        markers(child).forEach((id, caption) -> line(depth, declare(id, List.of(caption))));
      }
      if (child.type() == StateType.EXIT) {
        line(depth, arrow(id(child), "[*]", ""));
      }
    }
    markers(state).forEach((id, caption) -> line(depth, declare(id, List.of(caption))));
    if (withStandIn.contains(state)) {
      line(depth, declare(standIn(state), List.of(state.name() + " itself")));
    }
    entries(state)
        .forEach((child, caption) -> line(depth, arrow("[*]", id(child), escape(caption))));
  }

  private static String declare(String id, List<String> lines) {
    String caption = lines.stream().map(MermaidDiagram::escape).collect(Collectors.joining("<br>"));
    return "state \"" + caption + "\" as " + id;
  }

  private static String arrow(String from, String to, String escaped) {
    return from + " --> " + to + (escaped.isEmpty() ? "" : " : " + escaped);
  }

  /** Mermaid reads captions as its own syntax, then as Markdown, then as HTML. */
  private static String escape(String caption) {
    String escaped =
        printable(caption)
            .codePoints()
            .mapToObj(MermaidDiagram::escape)
            .collect(Collectors.joining());
    // Any line with "direction LR" in it is taken for that statement, and "---" is a rule.
    return escaped
        .replaceAll("(?i)(direction) ", "$1#32;")
        .replaceAll("^-", "#45;")
        // Inside a word, Markdown leaves an underscore alone.
        .replaceAll("(?<=[\\p{L}\\d])#95;(?=[\\p{L}\\d])", "_");
  }

  private static String escape(int c) {
    if (Character.isLetterOrDigit(c) || HARMLESS.indexOf(c) >= 0) {
      return Character.toString(c);
    }
    return switch (c) {
      case '<' -> "#lt;";
      case '>' -> "#gt;";
      default -> "#" + c + ";";
    };
  }
}
