package dev.hfsm.bench.report;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Contenders on one workload of one size. */
record Race(String name, String description, int agents, List<Run> runs, List<Wanted> wanted) {
  /** How many times as fast as a peer a contender should be. */
  record Wanted(String method, String peer, double times) {}

  Race(String name, String description, int agents, Stream<Run> runs) {
    this(name, description, agents, runs.toList(), List.of());
  }

  Race want(String method, double times, String peer) {
    var more = Stream.concat(wanted.stream(), Stream.of(new Wanted(method, peer, times)));
    return new Race(name, description, agents, runs, more.toList());
  }

  Race only(Predicate<String> contenders) {
    var kept = runs.stream().filter(run -> contenders.test(run.method()));
    return new Race(name, description, agents, kept.toList(), wanted);
  }

  Optional<Run> run(String method) {
    return runs.stream().filter(run -> run.method().equals(method)).findFirst();
  }
}
