package dev.hfsm.bench.report;

import java.util.List;
import java.util.function.Function;

/** The worst frame beside the mean, from runs that time every frame. */
record FrameTimes(int agents, List<Run> runs) implements Section {
  @Override
  public String title() {
    return "Single frames, " + Figures.count(agents) + " agents";
  }

  @Override
  public String text(Function<Run, Score> scores) {
    return Figures.table(
        2,
        List.of("Load", "Contender", "Frames", "Mean, µs", "99th percentile, µs", "Worst, µs"),
        runs.stream().map(run -> row(run, scores.apply(run))).toList());
  }

  private static List<String> row(Run run, Score score) {
    return List.of(
        "`" + run.parameters().get("load") + "`",
        "`" + run.method() + "`",
        Figures.count((double) score.samples()),
        Figures.withError(score.mean() / 1000, score.error() / 1000),
        Figures.number(score.p99() / 1000),
        Figures.number(score.worst() / 1000));
  }
}
