package dev.hfsm.oracle;

import dev.hfsm.oracle.reference.Runaway;
import dev.hfsm.oracle.reference.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes a random script while the interpreters play it, and records what they do. */
final class RandomScript {
  record Step(List<Command> commands, Map<Integer, Observation> expected) {}

  private static final int STEPS = 10;

  /** Ends the script of a chart that keeps faulting, at a hundred rounds each time. */
  private static final long WORK_PER_ENTITY = 1500;

  final List<Step> steps = new ArrayList<>();
  private final Chance chance;
  private final RandomChart chart;
  private final ReferenceSide reference;
  private final List<Integer> withoutMachine = new ArrayList<>();
  private List<Command> commands = new ArrayList<>();
  private int nextNumber;

  RandomScript(Chance chance, RandomChart chart, Setting setting, Tally tally) {
    this.chance = chance;
    this.chart = chart;
    reference = new ReferenceSide(setting, tally);
    nextNumber = 2 * setting.population();
    for (int number = 0; number < setting.population(); number++) {
      play(number, "add()");
    }
    long budget = tally.total() + WORK_PER_ENTITY * setting.population();
    for (int i = 0; i < STEPS && tally.total() < budget; i++) {
      try {
        // Quiet steps let entities fall asleep, and busy ones make them differ.
        step(i == 0 ? 0.7 : chance.pick(0.0, 0.03, 0.2, 0.6));
      } catch (Runaway runaway) {
        return;
      }
      steps.add(new Step(commands, reference.observe()));
      commands = new ArrayList<>();
    }
  }

  private void step(double bustle) {
    List<Integer> present = reference.stage.present();
    for (int number : present) {
      while (reference.stage.isPresent(number) && chance.of(bustle)) {
        play(number, call(number, present));
      }
    }
    while (chance.uses("turnover", bustle)) {
      play(withoutMachine.isEmpty() ? nextNumber++ : withoutMachine.remove(0), "add()");
    }
    if (chance.uses("events", 0.3)) {
      play(
          Command.WORLD,
          chance.pick("broadcast(", "input(") + chance.from(RandomChart.EVENTS) + ", 1)");
    }
    if (chance.of(0.4)) {
      play(Command.WORLD, "shuffle()");
    }
    String delta = delta();
    for (int frames = chance.pick(0, 1, 1, 2, 3, 4); frames > 0; frames--) {
      play(Command.WORLD, "tick(" + delta + ")");
    }
  }

  private String delta() {
    return chance.of(0.04)
        ? "3"
        : chance.pick("0", "0.05", "0.1", "0.125", "0.125", "0.25", "0.25", "0.5");
  }

  private String call(int number, List<Integer> present) {
    if (reference.takesSteps(number) && chance.of(0.5)) {
      return chance.pick("step(", "step(", "physicsStep(") + delta() + ")";
    }
    RandomActions actions = chart.actions;
    while (true) {
      String call =
          switch (chance.below(20)) {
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
            case 18 -> feature("references", reference(present));
            default -> chance.uses("turnover", 0.5) ? chance.pick("delete()", "remove()") : null;
          };
      if (call != null) {
        return call;
      }
    }
  }

  private String reference(List<Integer> present) {
    int peer = chance.from(present);
    return chance.of(0.7) && reference.stage.isPresent(peer)
        ? "aim(" + peer + ")"
        : chance.pick("give(true)", "give(false)");
  }

  private String feature(String name, String call) {
    return chance.uses(name, 1) ? call : null;
  }

  private void play(int number, String call) {
    Command command = new Command(number, call);
    if (command.term().calls("remove")) {
      withoutMachine.add(number);
    }
    commands.add(command);
    reference.run(command);
  }
}
