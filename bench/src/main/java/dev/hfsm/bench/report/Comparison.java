package dev.hfsm.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Contenders side by side, in races that each have one workload and one size. */
record Comparison(String title, List<Race> races) implements Section {
  record Race(String name, String description, int agents, List<Run> runs) {
    Optional<Run> run(String method) {
      return runs.stream().filter(run -> run.method().equals(method)).findFirst();
    }
  }

  @Override
  public List<Run> runs() {
    return races.stream().flatMap(race -> race.runs.stream()).toList();
  }

  @Override
  public String text(Function<Run, Score> scores) {
    List<List<String>> rows = new ArrayList<>();
    for (Race race : races) {
      for (Run run : race.runs) {
        Score score = scores.apply(run);
        boolean first = run.equals(race.runs.get(0));
        Function<String, String> against =
            peer ->
                race.run(peer)
                    .map(other -> Figures.times(scores.apply(other).mean() / score.mean()))
                    .orElse("");
        rows.add(
            List.of(
                first ? "`" + race.name + "`, " + Figures.count(race.agents) + " agents" : "",
                "`" + run.method() + "`",
                Figures.withError(score.mean() / race.agents, score.error() / race.agents),
                against.apply("gdxAi"),
                against.apply("handWritten"),
                Figures.count(score.allocated())));
      }
    }
    return Figures.table(
        2,
        List.of(
            "Workload",
            "Contender",
            "ns per agent",
            "Speed against `gdxAi`",
            "Against `handWritten`",
            "Bytes allocated a frame"),
        rows);
  }
}
