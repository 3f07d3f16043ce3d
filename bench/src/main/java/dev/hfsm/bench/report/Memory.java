package dev.hfsm.bench.report;

import dev.hfsm.bench.crowd.Contender;
import dev.hfsm.bench.crowd.Footprint;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** The bytes of a guard, which are counted in this JVM and need no fork. */
record Memory(List<String> methods) implements Section {
  @Override
  public String name() {
    return "memory";
  }

  @Override
  public String title() {
    return "Memory";
  }

  @Override
  public Memory only(Predicate<String> rows, Predicate<String> contenders) {
    return new Memory(methods.stream().filter(contenders).toList());
  }

  @Override
  public List<List<Run>> runs() {
    return List.of();
  }

  @Override
  public String text(Function<Run, Score> scores) {
    return Figures.table(
        1,
        List.of("Contender", "Bytes a guard", "Wanted"),
        methods.stream().map(Memory::row).toList());
  }

  private static List<String> row(String method) {
    return List.of(
        "`" + method + "`",
        Figures.number(Footprint.perGuard(Contender.named(method))),
        method.equals("hfsm") ? "at most " + Footprint.MOST_BYTES : "");
  }
}
