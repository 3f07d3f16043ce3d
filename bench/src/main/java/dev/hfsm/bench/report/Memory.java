package dev.hfsm.bench.report;

import dev.hfsm.bench.crowd.Contender;
import dev.hfsm.bench.crowd.Footprint;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The bytes of a guard, which are counted in this JVM and need no fork. */
record Memory(int agents) implements Section {
  @Override
  public String title() {
    return "Memory";
  }

  @Override
  public List<Run> runs() {
    return List.of();
  }

  @Override
  public String text(Function<Run, Score> scores) {
    return Figures.table(
        1,
        List.of(
            "Contender", "Bytes a guard", "With spare capacity, among " + Figures.count(agents)),
        Stream.of("hfsm", "gdxAi", "handWritten").map(this::row).toList());
  }

  private List<String> row(String method) {
    Contender contender = Contender.named(method);
    return List.of(
        "`" + method + "`",
        Figures.number(Footprint.perGuard(contender)),
        Figures.number(Footprint.perGuardAmong(contender, agents)));
  }
}
