package dev.hfsm.bench.report;

import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/**
 * Draws a comparison as SVG. Each race has a linear scale of its own that starts at 0. The chart
 * brings its own background, light or dark with the reader's system, so it suits any page.
 */
final class BarChart {
  private static final int WIDTH = 780;
  private static final int MARGIN = 28;
  private static final int BAR_LEFT = 168;
  private static final int BAR_SPAN = 370;
  private static final int ROW = 23;

  private static final Map<String, String> NAMES =
      Map.of(
          "hfsm", "hfsm-ecs",
          "hfsmTuned", "hfsm-ecs, tuned",
          "hfsmMeasures", "with measures",
          "hfsmLambdas", "numbers in lambdas",
          "hfsmFields", "with field variables",
          "hfsmThreads", "and two threads",
          "gdxAi", "gdx-ai",
          "handWritten", "hand-written",
          "inputsOnly", "the writes alone");

  private static final String STYLE =
      """
      <style>
        text { font: 13px system-ui, -apple-system, "Segoe UI", Helvetica, Arial, sans-serif; fill: #1f2933 }
        .title { font-size: 19px; font-weight: 700 }
        .race, text.ours { font-weight: 700 }
        .race { font-size: 14px }
        .note { fill: #5c6773; font-weight: 400 }
        .small { font-size: 11.5px }
        .card { fill: #ffffff; stroke: #d5dbe1 }
        .rule { stroke: #e4e8ec }
        .tail { stroke: #1f2933; opacity: 0.55 }
        .ours { fill: #0a7d6c }
        .peer { fill: #a3aebb }
        @media (prefers-color-scheme: dark) {
          text { fill: #e6edf3 }
          .note { fill: #9ba7b4 }
          .card { fill: #141a22; stroke: #333c47 }
          .rule { stroke: #29313b }
          .tail { stroke: #e6edf3 }
          .ours { fill: #35cdb2 }
          .peer { fill: #5b6877 }
        }
      </style>
      """;

  private final Function<Run, Score> scores;
  private final StringBuilder body = new StringBuilder();
  private int y = MARGIN + 14;

  private BarChart(Function<Run, Score> scores) {
    this.scores = scores;
  }

  static String svg(Comparison comparison, Function<Run, Score> scores, String platform) {
    return new BarChart(scores).draw(comparison, platform);
  }

  private String draw(Comparison comparison, String platform) {
    add("<text class='title' x='%d' y='%d'>%s</text>", MARGIN, y, escape(comparison.title()));
    y += 21;
    add(
        "<text class='note' x='%d' y='%d'>Nanoseconds per agent and frame, with the writes. Shorter is faster.</text>",
        MARGIN, y);
    comparison.races().forEach(this::race);
    y += 34;
    add("<text class='note small' x='%d' y='%d'>%s</text>", MARGIN, y, escape(platform));
    y += 16;
    add(
        "<text class='note small' x='%d' y='%d'>Each group has its own scale. Bars are means, and thin lines reach to the 99th-percentile frame.</text>",
        MARGIN, y);
    int height = y + MARGIN - 6;
    return String.format(
        Locale.ROOT,
        """
        <svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d' role='img'>
        <title>%3$s: nanoseconds per agent and frame</title>
        %4$s<rect class='card' x='0.5' y='0.5' width='%5$d' height='%6$d' rx='10'/>
        %7$s</svg>
        """,
        WIDTH,
        height,
        escape(comparison.title()),
        STYLE,
        WIDTH - 1,
        height - 1,
        body);
  }

  private void race(Race race) {
    y += 17;
    add("<path class='rule' d='M%d %dH%d'/>", MARGIN, y, WIDTH - MARGIN);
    y += 25;
    add(
        "<text class='race' x='%d' y='%d'>%s agents<tspan class='note' dx='10'>%s</tspan></text>",
        MARGIN, y, Figures.count(race.agents()), escape(race.description()));
    y += 3;
    double longest =
        race.runs().stream().mapToDouble(run -> scores.apply(run).p99()).max().orElseThrow();
    race.runs().forEach(run -> bar(race, run, BAR_SPAN / longest));
  }

  private void bar(Race race, Run run, double scale) {
    Score score = scores.apply(run);
    boolean ours = run.method().startsWith("hfsm");
    double length = Math.max(1.5, score.mean() * scale);
    double end = Math.max(length, score.p99() * scale);
    y += ROW;
    add(
        "<text class='%s' x='%d' y='%d' text-anchor='end'>%s</text>",
        ours ? "ours" : "",
        BAR_LEFT - 12,
        y,
        escape(NAMES.getOrDefault(run.method(), run.method())));
    add(
        "<rect class='%s' x='%d' y='%d' width='%.1f' height='16' rx='3'/>",
        ours ? "ours" : "peer", BAR_LEFT, y - 12, length);
    add("<path class='tail' d='M%.1f %dH%.1f'/>", BAR_LEFT + length, y - 4, BAR_LEFT + end);
    add(
        "<text x='%.1f' y='%d'>%s<tspan class='note' dx='10'>%s</tspan></text>",
        BAR_LEFT + end + 8,
        y,
        Figures.number(score.mean() / race.agents()),
        ours ? verdict(race, score) : "");
  }

  private String verdict(Race race, Score score) {
    return race.run("handWritten")
        .map(
            peer -> Figures.times(scores.apply(peer).mean() / score.mean()) + " the switch's speed")
        .orElse("");
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private void add(String element, Object... values) {
    body.append(String.format(Locale.ROOT, element, values)).append('\n');
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;");
  }
}
