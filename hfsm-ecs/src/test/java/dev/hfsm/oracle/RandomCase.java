package dev.hfsm.oracle;

import dev.hfsm.oracle.reference.Tally;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The machines of one world, a script, and the ways in which the engine is to play it.
 *
 * @param calls what {@code java(k)} and its kin do
 * @param population the entities at the outset, a multiple of three
 * @param padding the inert entities that the engine gets first, to push the others' rows up
 * @param block the entities in a block, which threads share out
 * @param layout the seed by which machines are split into files, or 0 for one file each
 */
record RandomCase(
    List<Map<String, Object>> charts,
    List<String> calls,
    List<List<Command>> steps,
    List<Variant> variants,
    Mischief mischief,
    int population,
    int padding,
    int block,
    float physicsStep,
    long layout) {
  private static final int WORD = 64;
  private static final int WORD_OF_WORDS = WORD * WORD;
  private static final Pattern CALL = Pattern.compile("(?:java|tell|work|post)\\((\\d+)\\)");

  static RandomCase draw(long seed) {
    Chance chance = new Chance(seed);
    Mischief mischief = Mischief.draw(chance);
    List<String> calls = new ArrayList<>();
    List<RandomChart> charts = new ArrayList<>();
    String process = process(chance);
    for (int left = chance.pick(1, 1, 2, 3, 4); left > 0; left--) {
      String own = chance.of(0.7) ? process : process(chance);
      charts.add(new RandomChart(chance, charts.size(), own, calls, mischief));
    }
    // Small crowds find most faults for their cost; padding lays even those across a boundary.
    int population = chance.of(0.12) ? chance.pick(135, 135, 300) : 6 + 6 * charts.size();
    int padding = chance.of(0.004) ? WORD_OF_WORDS - population / 2 : chance.pick(0, WORD - 6);
    return new RandomCase(
        charts.stream().map(chart -> chart.root.keys).toList(),
        calls,
        new RandomScript(chance, charts, population, mischief).steps,
        Variant.draw(chance),
        mischief,
        population,
        padding,
        padding > WORD ? WORD_OF_WORDS : chance.pick(population / 4, population / 2, 2048),
        chance.pick(0.25f, 0.25f, 0.125f, 0.1f),
        chance.of(0.3) ? 1 + chance.below(1 << 20) : 0);
  }

  private static String process(Chance chance) {
    return chance.of(0.5)
        ? "frame-and-physics"
        : chance.pick("frame", "frame", "physics", "physics", "manual");
  }

  RandomCase with(List<Map<String, Object>> otherCharts, List<List<Command>> otherSteps) {
    return new RandomCase(
        otherCharts,
        calls,
        otherSteps,
        variants,
        mischief,
        population,
        padding,
        block,
        physicsStep,
        layout);
  }

  RandomCase with(List<Variant> ways, Mischief behavior, int inert, long files) {
    return new RandomCase(
        charts, calls, steps, ways, behavior, population, inert, block, physicsStep, files);
  }

  /**
   * Plays the script on the interpreter and then in each variant.
   *
   * @throws Disagreement at the first difference
   */
  void check(Tally tally) {
    Setting setting = new Setting(this);
    Set<Long> spared = new HashSet<>();
    ReferenceSide reference;
    List<Moment> expected;
    do {
      reference = new ReferenceSide(setting, spared, tally);
      expected = reference.play(steps);
    } while (reference.mustReplay);

    EngineGame game = new EngineGame(setting, layout);
    List<Moment> first = new ArrayList<>();
    for (int run = 0; run < variants.size(); run++) {
      Variant variant = variants.get(run);
      int step = 0;
      try (EngineSide engine = new EngineSide(game, setting, variant, spared)) {
        for (; step < expected.size(); step++) {
          Moment actual = engine.play(steps, step);
          if (step < reference.decided) {
            actual.requireEntitiesOf(expected.get(step), variant.hears(step), false);
          }
          if (run == 0) {
            first.add(actual);
          } else {
            actual.requireOrderOf(first.get(step), variant.hears(step));
            actual.requireEntitiesOf(first.get(step), variant.hears(step), true);
          }
        }
      } catch (RuntimeException | Error thrown) {
        Disagreement disagreement =
            thrown instanceof Disagreement found
                ? found
                : new Disagreement(thrown.getClass().getSimpleName(), "was thrown", thrown);
        disagreement.place = "run " + run + ", step " + step;
        throw disagreement;
      }
    }
    if (game.ranOnWorker) {
      tally.count("worker");
    }
    if (layout != 0) {
      tally.count("files");
    }
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    steps.forEach(step -> text.append("step: ").append(step).append('\n'));
    variants.forEach(variant -> text.append("run: ").append(variant).append('\n'));
    text.append(
        String.format(
            "%s, population %d, padding %d, block %d, physics step %s%n",
            mischief, population, padding, block, physicsStep));
    CALL.matcher(charts.toString())
        .results()
        .map(call -> Integer.parseInt(call.group(1)))
        .forEach(k -> text.append("call " + k + ": " + calls.get(k) + "\n"));
    for (Map<String, Object> chart : charts) {
      text.append("---\n").append(Trees.yaml(chart));
      if (layout != 0) {
        text.append(new Layout(Editions.of(chart, false, mischief), layout));
      }
    }
    return text.toString();
  }
}
