package dev.hfsm.internal.scenario;

import com.artemis.World;
import dev.hfsm.Problem;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Setting;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.yaml.Fields;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.internal.yaml.Values;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.internal.BoundMachine;
import dev.hfsm.runtime.internal.world.Engine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one document of a scenario file, and finds all its errors. */
final class ScriptReader {
  private static final List<String> KEYS =
      List.of("name", "machine", "physicsStep", "seed", "steps");

  private final Script.Source source;
  private final Problems problems = new Problems();
  private final List<Problem> found;
  private final Fields fields;

  ScriptReader(Script.Source source) {
    this.source = source;
    found = new ArrayList<>(source.yamlErrors());
    fields = new Fields(source.document(), "a scenario", KEYS, problems);
  }

  Script read() {
    require("machine", "Give the path of a machine file, or the machine itself.");
    return read(machine(fields.get("machine")));
  }

  /** Reads it for an entity's machine. One without gets the world's that the scenario names. */
  Script readFor(World world, int entity) {
    Hfsm hfsm = Engine.of(world).accessor();
    if (!hfsm.has(entity)) {
      require("machine", "Give the path of a machine file, or give the entity its machine.");
    }
    Node written = fields.get("machine");
    BoundMachine named = machine(written);
    if (named != null && !hfsm.has(entity)) {
      hfsm.add(entity, hfsm.machine(named.name()));
    }
    BoundMachine real = hfsm.has(entity) ? (BoundMachine) hfsm.machineOf(entity) : null;
    if (written != null && named != null && real != null && !real.name().equals(named.name())) {
      problems.error(
          written.place(),
          String.format(
              "this is the machine '%s', and the entity has '%s'. Give an entity with this one, or with none.",
              named.name(), real.name()));
    }
    Setting<Float> step = fields.number("physicsStep");
    float actual = Engine.of(world).settings.physicsStep();
    if (step != null && step.value() != actual) {
      problems.error(
          step.place(),
          "the world's physics step is " + actual + ". Give its HfsmPlugin this one.");
    }
    return read(real);
  }

  private Script read(@Nullable BoundMachine machine) {
    require("steps", "Add a list of them, such as '- do: tick(0.1)'.");
    String name = fields.string("name", source.defaultName());
    Setup setup = new Setup(physicsStep(), seed(fields.text("seed")), 0, true);
    StepReader reader = new StepReader(machine, problems);
    List<Script.Step> steps = Values.list(fields.get("steps")).stream().map(reader::read).toList();
    found.addAll(problems.list());
    found.sort(
        Comparator.comparing(Problem::file)
            .thenComparingInt(Problem::line)
            .thenComparingInt(Problem::column));
    boolean sound = found.stream().noneMatch(each -> each.severity() == Problem.Severity.ERROR);
    return new Script(
        name, source.document().place(), sound ? machine : null, setup, steps, found, source);
  }

  private void require(String key, String remedy) {
    Node.Entry entry = fields.entry(key);
    if (entry == null ? !fields.isDamaged() : Values.list(fields.get(key)).isEmpty()) {
      problems.error(
          entry == null ? source.document().place() : entry.key().place(),
          "the scenario has no " + key + ". " + remedy);
    }
  }

  private float physicsStep() {
    Setting<Float> step = fields.number("physicsStep");
    if (step != null && !(step.value() > 0 && Float.isFinite(step.value()))) {
      problems.error(step.place(), "this is no length of a step. Give seconds above 0.");
    }
    return step == null ? Setup.DEFAULT.physicsStep() : step.value();
  }

  private long seed(@Nullable Text text) {
    if (text != null) {
      try {
        return Long.parseLong(text.value().strip().replaceFirst("\\.0+$", ""));
      } catch (NumberFormatException e) {
        problems.error(
            text.place(),
            Problems.quote(text.value()) + " is no seed. Write a whole number that fits 64 bits.");
      }
    }
    return Setup.DEFAULT.seed();
  }

  private @Nullable BoundMachine machine(@Nullable Node node) {
    if (node == null) {
      return null;
    }
    Problems own = new Problems();
    BoundMachine machine = source.shelf().machine(node, own);
    found.addAll(own.list());
    return machine;
  }
}
