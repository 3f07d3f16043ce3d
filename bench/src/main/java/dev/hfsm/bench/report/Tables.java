package dev.hfsm.bench.report;

import dev.hfsm.bench.CrowdBenchmark;
import dev.hfsm.bench.FieldBenchmark;
import dev.hfsm.bench.JobBenchmark;
import dev.hfsm.bench.SnapshotBenchmark;
import dev.hfsm.bench.SpikeBenchmark;
import dev.hfsm.bench.TownBenchmark;
import dev.hfsm.bench.WorkloadBenchmark;
import dev.hfsm.bench.workload.Workload;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** All that is measured, and the speeds that the library is held to. */
final class Tables {
  private static final String SWITCH = "handWritten";
  private static final List<String> PEERS = List.of(SWITCH, "gdxAi");
  private static final List<String> MAIN = List.of("hfsm", SWITCH, "gdxAi");
  private static final List<String> TOWN =
      List.of("hfsm", "hfsmFields", "hfsmThreads", SWITCH, "gdxAi");
  private static final List<String> TOWN_IN_ALL_STYLES =
      List.of("hfsm", "hfsmMeasures", "hfsmLambdas", "hfsmFields", "hfsmThreads", SWITCH, "gdxAi");
  private static final int LARGE = 100_000;

  static final List<Section> ALL =
      List.of(
          town(),
          aged(),
          spikes(),
          jobs(),
          fields(),
          guards(),
          workloads(),
          new Start(List.of("hfsm", "hfsmPlain", SWITCH), 20_000, 50),
          new Memory(MAIN));

  private Tables() {}

  private static Section town() {
    return new Comparison(
        "town",
        "The town",
        PEERS,
        List.of(
            townRace(2_000, false, TOWN).want("hfsm", 1, SWITCH),
            townRace(20_000, false, TOWN_IN_ALL_STYLES)
                .want("hfsm", 1, SWITCH)
                .want("hfsmFields", 1.3, SWITCH)
                .want("hfsmThreads", 1.6, SWITCH),
            townRace(LARGE, false, TOWN)
                .want("hfsm", 0.7, SWITCH)
                .want("hfsmThreads", 1.4, SWITCH)));
  }

  private static Section aged() {
    return new Comparison(
        "aged",
        "The town after many deaths and births",
        PEERS,
        List.of(
            townRace(20_000, true, MAIN).want("hfsm", 1, SWITCH),
            townRace(LARGE, true, MAIN).want("hfsm", 0.7, SWITCH)));
  }

  private static Race townRace(int agents, boolean aged, List<String> methods) {
    return new Race(
        (aged ? "aged-" : "town-") + agents,
        "Twelve machines on the game's components",
        agents,
        runs(TownBenchmark.class, methods, agents).map(run -> run.with("aged", aged)));
  }

  private static Section spikes() {
    List<String> snapshots = List.of("capture", "captureAndChecksum", "restore", "gdxAi");
    return new Comparison(
        "spikes",
        "The hardest frames of a town of 100,000",
        PEERS,
        List.of(
            spike("arrival", "Everyone is added"),
            spike("panic", "Everyone changes state"),
            new Race(
                "snapshot",
                "Beside a frame of gdx-ai",
                LARGE,
                runs(SnapshotBenchmark.class, snapshots, LARGE))));
  }

  private static Race spike(String name, String description) {
    Stream<Run> runs = runs(SpikeBenchmark.class, MAIN, LARGE).map(run -> run.with("spike", name));
    return new Race(name, description, LARGE, runs);
  }

  private static Section jobs() {
    Stream<Run> runs = runs(JobBenchmark.class, MAIN, 20_000);
    Race race = new Race("woodcutters", "A job that takes time and can fail", 20_000, runs);
    return new Comparison(
        "jobs",
        "20,000 woodcutters",
        PEERS,
        List.of(race.want("hfsm", 1, SWITCH).want("hfsm", 3, "gdxAi")));
  }

  private static Section fields() {
    return new Comparison(
        "fields",
        "Reading a component's field, for 100,000 entities",
        List.of("copied", "condition"),
        List.of(
            fieldRace("all", "Everyone's changes in every frame", 1),
            fieldRace("few", "One in 30 changes", 30)));
  }

  private static Race fieldRace(String name, String description, int stride) {
    Stream<Run> runs = runs(FieldBenchmark.class, List.of("field", "copied", "condition"), LARGE);
    return new Race(name, description, LARGE, runs.map(run -> run.with("stride", stride)))
        .want("field", 1, "copied")
        .want("field", 1, "condition");
  }

  private static Section guards() {
    String busy = "Everyone senses in every frame";
    List<String> all = List.of("hfsm", "hfsmTuned", SWITCH, "gdxAi", "stateless4j", "inputsOnly");
    return new Comparison(
        "guards",
        "A crowd of guards",
        PEERS,
        List.of(
            guardRace("busy", busy, LARGE, all).want("hfsm", 2.5, SWITCH),
            guardRace("calm", "Sensing is spread over frames", LARGE, MAIN).want("hfsm", 4, SWITCH),
            guardRace("busy", busy, 1_000, MAIN).want("hfsm", 1.8, SWITCH),
            guardRace("asleep", "The world waits for the player", 1_000_000, MAIN)));
  }

  private static Race guardRace(String load, String description, int agents, List<String> methods) {
    Stream<Run> runs = runs(CrowdBenchmark.class, methods, agents);
    return new Race(
        load + "-" + agents, description, agents, runs.map(run -> run.with("load", load)));
  }

  private static Section workloads() {
    return new Comparison(
        "workloads",
        "Other workloads",
        PEERS,
        List.of(
            workload(Workload.CALLBACKS, 2),
            workload(Workload.FLIPPING, 2),
            workload(Workload.BROADCAST, 1.2),
            workload(Workload.EVENTS, 1.2),
            workload(Workload.CHURN, 1.4),
            workload(Workload.MACHINES, 1),
            workload(Workload.STATES, 1)));
  }

  private static Race workload(Workload workload, double wanted) {
    String name = workload.name().toLowerCase(Locale.ROOT);
    Stream<Run> runs =
        runs(WorkloadBenchmark.class, MAIN, LARGE).map(run -> run.with("workload", name));
    return new Race(name, workload.description(), workload.entities(LARGE), runs)
        .want("hfsm", wanted, SWITCH);
  }

  private static Stream<Run> runs(Class<?> benchmark, List<String> methods, int agents) {
    return methods.stream().map(method -> Run.of(benchmark, method, agents));
  }
}
