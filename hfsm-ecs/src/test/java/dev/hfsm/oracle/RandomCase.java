package dev.hfsm.oracle;

import dev.hfsm.oracle.RandomScript.Step;
import dev.hfsm.oracle.reference.Tally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The chart and script of one seed, with the interpreter's results, to hold the engine to. */
final class RandomCase {
  enum Variant {
    SLEEP,
    NO_SLEEP,
    SAVE_AND_LOAD
  }

  private static final int LINES_SHOWN = 12;

  private final long seed;
  private final Setting setting;
  private final List<Step> steps;

  RandomCase(long seed, Tally tally) {
    this.seed = seed;
    Chance chance = new Chance(seed);
    RandomChart chart = new RandomChart(chance);
    setting = Setting.draw(chance, chart);
    steps = new RandomScript(chance, chart, setting, tally).steps;
  }

  /** Plays the script on the engine, and throws at the first difference. */
  void check(Variant variant) {
    int step = 0;
    try {
      EngineSide engine = new EngineSide(setting, variant != Variant.NO_SLEEP);
      for (; step < steps.size(); step++) {
        List<Command> commands = steps.get(step).commands();
        // Late in a step, so that saves fall both between calls and between frames.
        int saveAt =
            variant == Variant.SAVE_AND_LOAD && (seed + step) % 3 == 0
                ? commands.size() - 1 - step / 2
                : -1;
        for (int i = 0; i < commands.size(); i++) {
          engine.run(commands.get(i));
          if (i == saveAt) {
            engine.saveAndLoad();
          }
        }
        if (!engine.observe(Stage.NOBODY).trace().isEmpty()) {
          throw new AssertionError(report(variant, step, Stage.NOBODY, "an inert entity ran"));
        }
        for (Map.Entry<Integer, Observation> expected : steps.get(step).expected().entrySet()) {
          Observation actual = engine.observe(expected.getKey());
          if (!actual.equals(expected.getValue())) {
            throw new AssertionError(
                report(variant, step, expected.getKey(), difference(expected.getValue(), actual)));
          }
        }
      }
    } catch (RuntimeException thrown) {
      throw new AssertionError(
          report(variant, step, Stage.NOBODY, "the engine threw " + thrown), thrown);
    }
  }

  private String difference(Observation expected, Observation actual) {
    if (!expected.trace().equals(actual.trace())) {
      int at = firstDifference(expected.trace(), actual.trace());
      return "after "
          + part(expected.trace(), at - LINES_SHOWN, at)
          + "\n  interpreter: "
          + part(expected.trace(), at, at + 3)
          + "\n  engine:      "
          + part(actual.trace(), at, at + 3);
    }
    List<String> names = new ArrayList<>(List.of("status", "faults"));
    setting.model().states.forEach(state -> names.add(state.path));
    setting.model().variables.forEach(variable -> names.add(variable.name()));
    int at = firstDifference(expected.state(), actual.state());
    return names.get(at)
        + " after "
        + part(expected.trace(), expected.trace().size() - LINES_SHOWN, Integer.MAX_VALUE)
        + "\n  interpreter: "
        + part(expected.state(), at, at + 1)
        + "\n  engine:      "
        + part(actual.state(), at, at + 1);
  }

  private static int firstDifference(List<?> a, List<?> b) {
    return Arrays.mismatch(a.toArray(), b.toArray());
  }

  private static List<?> part(List<?> list, int from, int to) {
    return list.subList(Math.min(Math.max(from, 0), list.size()), Math.min(to, list.size()));
  }

  private String report(Variant variant, int step, int entity, String difference) {
    StringBuilder text = new StringBuilder();
    text.append(
        "Seed "
            + seed
            + ", "
            + variant
            + ", step "
            + step
            + ", entity "
            + entity
            + ": "
            + difference
            + "\n");
    for (int i = 0; i <= step; i++) {
      text.append(
          "step "
              + i
              + ": "
              + steps.get(i).commands().stream()
                  .filter(c -> c.entity() == entity || c.entity() == Command.WORLD)
                  .toList()
              + "\n");
    }
    text.append(
        "physics step " + setting.physicsStep() + ", listeners hear " + setting.hearing() + "\n");
    for (int i = 0; i < setting.callTexts().size(); i++) {
      text.append("call " + i + ": " + setting.callTexts().get(i) + "\n");
    }
    return text.append(setting.yaml())
        .append("Repeat it with -Doracle.seed=" + seed + " -Doracle.charts=1")
        .toString();
  }
}
