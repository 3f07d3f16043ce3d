package dev.hfsm.oracle;

import java.util.ArrayList;
import java.util.List;

/** Writes a random script. It does not know what the entities do, so some commands will not fit. */
final class RandomScript {
  private static final int STEPS = 10;

  final List<List<Command>> steps = new ArrayList<>();
  private final Chance chance;
  private final List<RandomChart> charts;
  private final Mischief mischief;
  private final List<Integer> numbers = new ArrayList<>();
  private final List<Integer> withoutMachine = new ArrayList<>();
  private List<Command> commands = new ArrayList<>();
  private int nextNumber;

  RandomScript(Chance chance, List<RandomChart> charts, int population, Mischief mischief) {
    this.chance = chance;
    this.charts = charts;
    this.mischief = mischief;
    nextNumber = 2 * population;
    for (int number = 0; number < population; number++) {
      add(number);
    }
    // Quiet steps let entities fall asleep and keep a crowd together; busy ones make them differ.
    double most = chance.pick(0.05, 0.7, 0.7);
    for (int i = 0; i < STEPS; i++) {
      step(i == 0 ? most : Math.min(most, chance.pick(0.0, 0.03, 0.2, 0.6)));
      steps.add(commands);
      commands = new ArrayList<>();
    }
  }

  private int machineOf(int number) {
    return Stage.hash(number, 9) % charts.size();
  }

  private void add(int number) {
    numbers.add(number);
    Arrival way = mischief.churns() ? chance.pick(Arrival.values()) : Arrival.HFSM;
    play(number, "add(" + machineOf(number) + ", " + way + ")");
  }

  private void step(double bustle) {
    maybe(0.4, "shuffle()");
    maybe(mischief.faults() ? 0.6 : 0.2, "revive()");
    for (int number : numbers) {
      while (chance.of(bustle)) {
        play(number, call(number));
      }
    }
    if (chance.of(0.25)) {
      int machine = chance.below(charts.size());
      List<Integer> crowd = numbers.stream().filter(n -> machineOf(n) == machine).toList();
      String call = crowd.isEmpty() ? null : call(crowd.get(0));
      crowd.forEach(number -> play(number, call));
    }
    maybe(chance.uses("task", 1) ? 0.4 : 0, "answerAll()");
    maybeTravel(0.2);
    if (chance.uses("turnover", 1)) {
      turnOver(bustle);
    }
    callOnAll();
    String delta = delta();
    for (int frames = chance.pick(0, 1, 1, 2, 3, 4); frames > 0; frames--) {
      play(Command.WORLD, "tick(" + delta + ")");
      maybeTravel(0.15);
    }
  }

  /** Adds and removes entities, after the calls that would have the engine catch up with that. */
  private void turnOver(double bustle) {
    while (chance.of(bustle)) {
      add(withoutMachine.isEmpty() ? nextNumber++ : withoutMachine.remove(0));
    }
    double share = chance.of(0.04) ? 0.7 : bustle / 15;
    for (Integer number : List.copyOf(numbers)) {
      if (chance.of(share)) {
        String call = charts.get(0).actions.departure();
        play(number, call);
        numbers.remove(number);
        if (!call.contains("DELETE")) {
          withoutMachine.add(number);
        }
      }
    }
  }

  private void callOnAll() {
    for (int machine = 0; machine < charts.size(); machine++) {
      if (chance.uses("events", 0.3)) {
        String event = chance.from(RandomChart.EVENTS);
        play(Command.WORLD, chance.pick("broadcast(", "input(") + machine + ", " + event + ", 1)");
      }
      maybe(0.1, "setAll(" + machine + ", " + chance.below(4) + ")");
      maybe(mischief.strays() ? 0.05 : 0, "failToAdd(" + machine + ")");
    }
  }

  private void maybeTravel(double probability) {
    String machine = "(" + chance.below(charts.size()) + ")";
    maybe(
        probability,
        switch (chance.below(10)) {
          case 0, 1, 2 -> "moveWorld()";
          case 3 -> "loadInPlace()";
          case 4 -> "reload" + machine;
          case 5, 6 ->
              chance.uses("revisions", 1)
                  ? chance.pick("revise", "revise", "upgrade") + machine
                  : "moveWorld()";
          default -> "rollBack(" + chance.below(STEPS) + ")";
        });
  }

  private String delta() {
    return chance.of(0.04)
        ? "3"
        : chance.pick("0", "0.05", "0.1", "0.125", "0.125", "0.25", "0.25", "0.5");
  }

  private String call(int number) {
    RandomChart chart = charts.get(machineOf(number));
    boolean manual = chart.root.keys.get("process").equals("manual");
    if (manual ? chance.of(0.5) : chance.uses("activation", 0.15)) {
      return chance.pick("step(", "step(", "physicsStep(") + delta() + ")";
    }
    RandomActions actions = chart.actions;
    while (true) {
      String call =
          switch (chance.below(24)) {
            case 0, 1, 2 -> chance.of(0.15) ? actions.labelSwitch() : actions.request(null);
            case 3, 4, 5 -> feature("events", actions.event());
            case 6, 7 -> chance.pick("n = ", "m = ", "x = ") + chance.below(4);
            case 8 ->
                chance.pick(
                    "flag = true", "flag = false", "mood = \"calm\"", "delay = 0.25", "delay = 2");
            case 9, 10 -> chance.pick("trigger(poke)", "trigger(jump)");
            case 11 -> "start(" + (chance.of(0.5) ? chance.from(chart.states).name : "") + ")";
            case 12 -> feature("queued pushes", "pushQueued(" + actions.target() + ")");
            case 13 -> feature("designations", actions.designation());
            case 14 ->
                feature("activation", chance.pick("activate()", "activate()", "deactivate()"));
            case 15 ->
                feature(
                    "flags",
                    chance.pick("flagOn(", "flagOff(")
                        + chance.pick("UPDATE)", "PHYSICS_UPDATE)", "INPUT)"));
            case 16 ->
                chance.of(0.5)
                    ? feature("interval", "interval(" + chance.pick(1, 2, 3, 5) + ")")
                    : feature("timeScale", "timeScale(" + chance.pick("0", "0.5", "1", "2") + ")");
            case 17 -> feature("animation", "endAnimation()");
            case 18 ->
                feature(
                    "references",
                    chance.of(0.7)
                        ? "aim(" + chance.from(numbers) + ")"
                        : "give(" + chance.of(0.5) + ")");
            case 19 -> feature("outcomes", chance.pick("succeed()", "fail()"));
            case 20, 21 ->
                feature("task", "answer(" + chance.below(3) + ", " + chance.of(0.7) + ")");
            default ->
                feature(
                    "fields",
                    chance.of(0.2)
                        ? "embody(" + chance.of(0.6) + ")"
                        : chance.pick("wound(", "wound(", "shout(") + chance.below(4) + ")");
          };
      if (call != null) {
        return call;
      }
    }
  }

  private String feature(String name, String call) {
    return chance.uses(name, 1) ? call : null;
  }

  private void maybe(double probability, String call) {
    if (chance.of(probability)) {
      play(Command.WORLD, call);
    }
  }

  private void play(int number, String call) {
    commands.add(new Command(number, call));
  }
}
