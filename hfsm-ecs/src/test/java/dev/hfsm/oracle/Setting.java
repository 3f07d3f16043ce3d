package dev.hfsm.oracle;

import dev.hfsm.oracle.reference.Hearing;
import dev.hfsm.oracle.reference.Model;
import dev.hfsm.oracle.reference.Term;
import java.util.List;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;

/**
 * What the interpreter and the engine are both given.
 *
 * @param calls what {@code java(k)} and {@code tell(k)} do
 * @param population the entities at the outset, a multiple of three
 * @param padding the inert entities that the engine gets first, to push the others' rows up
 */
record Setting(
    String yaml,
    Model model,
    List<String> callTexts,
    List<Term> calls,
    int population,
    int padding,
    float physicsStep,
    Hearing hearing) {
  private static final int BLOCK = 4096;
  private static final int WORD = 64;

  static Setting draw(Chance chance, RandomChart chart) {
    String yaml =
        new Dump(
                DumpSettings.builder()
                    .setDefaultFlowStyle(FlowStyle.AUTO)
                    .setWidth(200)
                    .setDereferenceAliases(true)
                    .build())
            .dumpToString(chart.root.keys);
    List<String> calls = chart.actions.calls;
    // Small crowds find most faults for their cost; padding lays even those across a boundary.
    int population = chance.of(0.1) ? chance.pick(135, 135, 300) : 12;
    int padding = chance.of(0.05) ? BLOCK - population / 2 : chance.pick(0, WORD - 6);
    return new Setting(
        yaml,
        new Model(chart.root.keys),
        calls,
        calls.stream().map(Term::parse).toList(),
        population,
        padding,
        chance.pick(0.25f, 0.25f, 0.125f, 0.1f),
        chance.pick(
            Hearing.NOTHING,
            Hearing.CHANGES,
            Hearing.CHANGES,
            Hearing.CHANGES,
            Hearing.EVERYTHING));
  }
}
