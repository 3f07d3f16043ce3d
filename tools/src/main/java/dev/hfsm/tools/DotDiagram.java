package dev.hfsm.tools;

import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes a Graphviz graph. A state with children is a box with a heading, at which its transitions
 * start and end, because Graphviz cannot join a box to itself or to what is in it.
 */
final class DotDiagram extends Diagram {
  /** Graphviz refuses a quoted text of more than 16 KB. */
  private static final int LONGEST_CAPTION = 1000;

  DotDiagram(ChartModel chart) {
    super(chart);
  }

  @Override
  void write() {
    line(0, "digraph machine {");
    List<String> title = Stream.concat(Stream.of(chart.name()), rootCaption().stream()).toList();
    line(1, "graph [" + label(title) + ", labelloc=t, newrank=true, fontname=Helvetica];");
    line(1, "node [shape=box, style=\"rounded,filled\", fillcolor=white, fontname=Helvetica];");
    line(1, "edge [fontname=Helvetica, fontsize=11];");
    line(1, id(chart.root) + " [label=\"\", shape=point, width=0.15, fillcolor=black];");
    inside(chart.root);
    for (TransitionNode transition : transitions()) {
      String style = transition.kind() == Transition.Kind.TO ? "" : ", style=dashed";
      // Written backwards, an arrow to a heading leaves that at the top of its box.
      line(
          1,
          goesOutward(transition)
              ? arrow(to(transition), from(transition), caption(transition), style + ", dir=back")
              : arrow(from(transition), to(transition), caption(transition), style));
    }
    line(0, "}");
  }

  private void inside(StateNode state) {
    int depth = state.depth + 1;
    for (StateNode child : state.children) {
      if (child.children.length > 0) {
        box(child);
      } else {
        line(depth, node(id(child), caption(child), shape(child)));
        drawMarkers(child, depth);
      }
      if (state.parallel) {
        line(depth, entry(state, child, ""));
      }
    }
    drawMarkers(state, depth);
    entries(state).forEach((child, caption) -> line(depth, entry(state, child, caption)));
  }

  private void box(StateNode state) {
    int depth = state.depth;
    line(depth, "subgraph cluster_" + id(state) + " {");
    String style = state.isInFsm() ? "rounded" : "rounded,dashed";
    line(
        depth + 1,
        "graph [label=\"\", style=\"" + style + "\", color=gray50, bgcolor=\"#4a78c214\"];");
    line(
        depth + 1,
        node(id(state), caption(state), ", fillcolor=\"#c9daf5\", fontname=\"Helvetica-Bold\""));
    inside(state);
    line(depth, "}");
  }

  private void drawMarkers(StateNode state, int depth) {
    markers(state)
        .forEach(
            (id, caption) ->
                line(depth, node(id, List.of(caption), ", shape=ellipse, style=dashed")));
  }

  private static String shape(StateNode leaf) {
    return switch (leaf.type()) {
      case EXIT -> ", peripheries=2";
      case CHOICE -> ", shape=diamond, style=filled";
      default -> "";
    };
  }

  private static String entry(StateNode state, StateNode child, String caption) {
    String tail = state.isRoot() ? "" : ", dir=both, arrowtail=dot, color=gray40";
    return arrow(id(state), id(child), caption, tail);
  }

  private static String node(String id, List<String> caption, String attributes) {
    return id + " [" + label(caption) + attributes + "];";
  }

  private static String arrow(String from, String to, String caption, String attributes) {
    return from
        + " -> "
        + to
        + " ["
        + label(List.of(caption.isEmpty() ? "" : " " + caption + " "))
        + attributes
        + "];";
  }

  /** Graphviz reads backslash codes and HTML entities even in quoted text. */
  private static String label(List<String> lines) {
    String caption = lines.stream().map(Diagram::printable).collect(Collectors.joining("\n"));
    String shown =
        caption.codePointCount(0, caption.length()) <= LONGEST_CAPTION
            ? caption
            : caption.substring(0, caption.offsetByCodePoints(0, LONGEST_CAPTION)) + "...";
    return "label=\""
        + shown
            .replace("\\", "\\\\")
            .replace("\"", "\\\"")
            .replace("&", "&amp;")
            .replace("\n", "\\n")
        + "\"";
  }
}
