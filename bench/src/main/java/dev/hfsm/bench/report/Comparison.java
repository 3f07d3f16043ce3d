package dev.hfsm.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Races in one table, which sets each contender against the same peers. */
record Comparison(String name, String title, List<String> peers, List<Race> races)
    implements Section {
  @Override
  public List<String> rows() {
    return races.stream().map(Race::name).toList();
  }

  @Override
  public Comparison only(Predicate<String> rows, Predicate<String> contenders) {
    List<Race> kept =
        races.stream()
            .filter(race -> rows.test(race.name()))
            .map(race -> race.only(contenders))
            .filter(race -> !race.runs().isEmpty())
            .toList();
    return new Comparison(name, title, peers, kept);
  }

  @Override
  public List<List<Run>> runs() {
    return races.stream().map(Race::runs).toList();
  }

  @Override
  public String text(Function<Run, Score> scores) {
    List<String> head = new ArrayList<>(List.of("Row", "Contender", "Mean, µs", "99%, µs"));
    peers.forEach(peer -> head.add("Against `" + peer + "`"));
    head.add("Wanted");
    List<List<String>> rows = new ArrayList<>();
    races.forEach(race -> race.runs().forEach(run -> rows.add(row(race, run, scores))));
    return Figures.table(2, head, rows);
  }

  private List<String> row(Race race, Run run, Function<Run, Score> scores) {
    Score score = scores.apply(run);
    Function<String, Double> against =
        peer -> race.run(peer).map(it -> scores.apply(it).mean() / score.mean()).orElse(Double.NaN);
    List<String> cells = new ArrayList<>();
    cells.add(run.equals(race.runs().get(0)) ? "`" + race.name() + "`" : "");
    cells.add("`" + run.method() + "`");
    cells.add(Figures.number(score.mean() / 1000));
    cells.add(Figures.number(score.p99() / 1000));
    peers.forEach(peer -> cells.add(Figures.times(against.apply(peer))));
    List<String> wanted =
        race.wanted().stream()
            .filter(want -> want.method().equals(run.method()))
            .map(want -> verdict(want, against.apply(want.peer())))
            .toList();
    cells.add(String.join(", ", wanted));
    return cells;
  }

  private static String verdict(Race.Wanted want, double measured) {
    return want.times()
        + "× `"
        + want.peer()
        + "`"
        + (measured < want.times() ? " **missed**" : "");
  }
}
