package dev.hfsm.bench.report;

import dev.hfsm.bench.StartBenchmark;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** The first seconds of a game, in a cold JVM. */
record Start(List<String> methods, int agents, int machines) implements Section {
  @Override
  public String name() {
    return "start";
  }

  @Override
  public String title() {
    return "The first five seconds: "
        + Figures.count(agents)
        + " agents, "
        + machines
        + " machines";
  }

  @Override
  public Start only(Predicate<String> rows, Predicate<String> contenders) {
    return new Start(methods.stream().filter(contenders).toList(), agents, machines);
  }

  @Override
  public List<List<Run>> runs() {
    return List.of(methods.stream().map(this::run).toList());
  }

  private Run run(String method) {
    return Run.of(StartBenchmark.class, method, agents).with("machines", machines);
  }

  @Override
  public String text(Function<Run, Score> scores) {
    return Figures.table(
        1,
        List.of("Contender", "Until the first frame ends, ms", "Worst later frame, ms", "Mean, ms"),
        methods.stream().map(method -> row(method, scores.apply(run(method)))).toList());
  }

  private static List<String> row(String method, Score score) {
    return List.of(
        "`" + method + "`",
        Figures.number(score.counter("toFirstFrame")),
        Figures.number(score.counter("worstFrame")),
        Figures.number(score.counter("meanFrame")));
  }
}
