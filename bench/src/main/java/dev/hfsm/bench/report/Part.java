package dev.hfsm.bench.report;

import dev.hfsm.bench.CrowdBenchmark;
import dev.hfsm.bench.EmptySystemsBenchmark;
import dev.hfsm.bench.SnapshotBenchmark;
import dev.hfsm.bench.SystemsBenchmark;
import dev.hfsm.bench.WorkloadBenchmark;
import dev.hfsm.bench.report.Comparison.Race;
import dev.hfsm.bench.workload.Workload;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The sections that a user can choose, and what each of them runs. */
enum Part {
  CROWD,
  SCALE,
  MIXED,
  WORKLOADS,
  FRAMES,
  SYSTEMS,
  IDLE,
  SNAPSHOT,
  MEMORY;

  private static final List<String> MAIN = List.of("hfsm", "handWritten", "gdxAi");
  private static final List<String> WITH_TUNED =
      List.of("hfsm", "hfsmTuned", "handWritten", "gdxAi");
  private static final List<String> MACHINES =
      List.of("hfsm", "handWritten", "gdxAi", "stateless4j");
  private static final List<String> ALL =
      List.of("hfsm", "hfsmTuned", "handWritten", "gdxAi", "stateless4j", "inputsOnly");

  Section section(int agents) {
    return switch (this) {
      case CROWD ->
          new Comparison(
              "A crowd of guards",
              List.of(
                  guards("busy", agents, false, ALL),
                  guards("calm", agents, false, ALL),
                  guards("asleep", agents * 10, false, MACHINES)));
      case SCALE ->
          new Comparison(
              "Small and large crowds",
              List.of(
                  guards("busy", agents / 100, false, MAIN),
                  guards("busy", agents, false, MAIN),
                  guards("busy", agents * 10, false, List.of("hfsm"))));
      case MIXED ->
          new Comparison(
              "Guards in a JVM that has run other charts",
              List.of(guards("busy", agents, true, WITH_TUNED)));
      case WORKLOADS ->
          new Comparison(
              "Other workloads",
              Arrays.stream(Workload.values()).map(each -> workload(each, agents)).toList());
      case FRAMES ->
          new FrameTimes(
              agents,
              Stream.of(
                      guards("busy", agents, false, MAIN),
                      guards("calm", agents, false, List.of("hfsm")))
                  .flatMap(race -> race.runs().stream())
                  .map(Run::sampled)
                  .toList());
      case SYSTEMS -> systems(agents);
      case IDLE -> idle(agents * 10);
      case SNAPSHOT -> snapshot(agents);
      case MEMORY -> new Memory(agents);
    };
  }

  private static Race guards(String load, int agents, boolean mixed, List<String> methods) {
    String description =
        switch (load) {
          case "busy" -> "Everyone senses in every frame";
          case "calm" -> "Sensing is spread over frames";
          default -> "The world waits for the player";
        };
    return new Race(
        load,
        description,
        agents,
        methods.stream()
            .map(
                method ->
                    Run.of(CrowdBenchmark.class, method, agents)
                        .with("load", load)
                        .with("mixed", mixed))
            .toList());
  }

  private static Race workload(Workload workload, int agents) {
    String name = workload.name().toLowerCase(Locale.ROOT);
    return new Race(
        name,
        workload.description(),
        workload.entities(agents),
        MAIN.stream()
            .map(method -> Run.of(WorkloadBenchmark.class, method, agents).with("workload", name))
            .toList());
  }

  private static Section systems(int agents) {
    List<Shares.Row> rows = new ArrayList<>();
    for (boolean sleep : List.of(true, false)) {
      Run run = Run.of(SystemsBenchmark.class, "process", agents).with("sleep", sleep);
      for (int interval : List.of(1, 8)) {
        String label = "Interval " + interval + ", sleep " + (sleep ? "on" : "off");
        rows.add(new Shares.Row(label, run.with("interval", interval), run.with("interval", 1)));
      }
    }
    return new Shares("The systems alone, under `busy`", agents, "Share of interval 1", rows);
  }

  private static Section idle(int agents) {
    Run asleep = guards("asleep", agents, false, List.of("hfsm")).runs().get(0);
    Run empty = Run.of(EmptySystemsBenchmark.class, "process", agents);
    return new Shares(
        "Artemis's share of a sleeping crowd",
        agents,
        "Share of an `asleep` frame of `hfsm`",
        List.of(new Shares.Row("Six empty systems, and no machine", empty, asleep)));
  }

  private static Section snapshot(int agents) {
    Run frame = guards("busy", agents, false, List.of("gdxAi")).runs().get(0);
    return new Shares(
        "Snapshots",
        agents,
        "Share of a `busy` frame of `gdxAi`",
        Stream.of("capture", "restore", "checksum")
            .map(
                method ->
                    new Shares.Row(
                        "`" + method + "`", Run.of(SnapshotBenchmark.class, method, agents), frame))
            .toList());
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
