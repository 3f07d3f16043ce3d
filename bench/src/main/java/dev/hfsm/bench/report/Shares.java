package dev.hfsm.bench.report;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs that are each set against another, as a share of its time. */
record Shares(String title, int agents, String shareHead, List<Row> rows) implements Section {
  record Row(String label, Run run, Run whole) {}

  @Override
  public List<Run> runs() {
    return rows.stream().flatMap(row -> Stream.of(row.whole, row.run)).toList();
  }

  @Override
  public String text(Function<Run, Score> scores) {
    return Figures.table(
        1,
        List.of(
            Figures.count(agents) + " agents", "ns per agent", shareHead, "Bytes allocated a call"),
        rows.stream()
            .map(row -> cells(row.label, scores.apply(row.run), scores.apply(row.whole)))
            .toList());
  }

  private List<String> cells(String label, Score score, Score whole) {
    return List.of(
        label,
        Figures.withError(score.mean() / agents, score.error() / agents),
        Figures.number(100 * score.mean() / whole.mean()) + "%",
        Figures.count(score.allocated()));
  }
}
