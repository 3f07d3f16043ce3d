package dev.hfsm.oracle;

import dev.hfsm.oracle.reference.Model;
import dev.hfsm.oracle.reference.Node;
import dev.hfsm.oracle.reference.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What the interpreter and the engine are both given. */
final class Setting {
  final int population;
  final int padding;
  final int block;
  final float physicsStep;
  final Mischief mischief;

  /** What {@code java(k)} and its kin do. */
  final List<Term> calls;

  /** The machines as they are at first, to look names up in. */
  final List<Model> models = new ArrayList<>();

  /** Whether a load starts tasks again, and whether a restore does. */
  final boolean hasTasks;

  final boolean hasFutures;
  final boolean hasThreadSafeHooks;
  private final List<List<Map<String, Object>>> editions = new ArrayList<>();

  Setting(RandomCase source) {
    population = source.population();
    block = source.block();
    padding = source.padding();
    physicsStep = source.physicsStep();
    mischief = source.mischief();
    calls = source.calls().stream().map(Term::parse).toList();
    for (Map<String, Object> chart : source.charts()) {
      editions.add(
          List.of(Editions.of(chart, false, mischief), Editions.of(chart, true, mischief)));
      models.add(new Model(file(models.size(), false)));
    }
    String text = editions.toString();
    hasFutures = text.contains("task=fetch");
    hasTasks = text.contains("task=");
    hasThreadSafeHooks = text.contains("work(");
  }

  /** Returns a machine as one file, before or after its revision. */
  Map<String, Object> file(int machine, boolean revised) {
    return editions.get(machine).get(revised ? 1 : 0);
  }

  String process(int machine) {
    return models.get(machine).process;
  }

  /** Returns whether a machine has the state and the label that a call names. */
  boolean understands(int machine, Term call) {
    String state = call.form() == Term.Form.CALL ? call.word(0) : null;
    if (state == null || !Sketch.isName(state)) {
      return true;
    }
    Node node = models.get(machine).has(state) ? models.get(machine).state(state) : null;
    return node != null && (call.word(1) == null || node.labels.containsKey(call.word(1)));
  }
}
