package dev.hfsm.bench.field;

import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineFile;
import dev.hfsm.Vocabulary;
import dev.hfsm.bench.world.Hash;
import dev.hfsm.bench.world.Simulation;
import dev.hfsm.bench.world.Worlds;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;

/** Patients whose health rises and falls. Their entities are numbered from 0. */
public final class Ward implements Simulation {
  private static final String PATIENT =
      """
      name: patient
      variables: {%s}
      states:
        well:
          transitions: {to: ill, when: %s}
        ill:
          transitions: {to: well, when: %s}
      """;

  private final int agents;
  private final int stride;
  private final World world;
  private final ComponentMapper<Health> healths;
  private int frame;

  /** Makes the ward for a method of {@code FieldBenchmark}. A frame changes one in a stride. */
  public Ward(String contender, int agents, int stride) {
    this.agents = agents;
    this.stride = stride;
    Machine machine = machine(contender);
    WorldConfigurationBuilder setup = new WorldConfigurationBuilder();
    if (contender.equals("copied")) {
      setup.with(new Copier(machine.floatVar("hp")));
    }
    world = Worlds.of(setup.with(new HfsmPlugin(machine)));
    healths = world.getMapper(Health.class);
    for (int agent = 0; agent < agents; agent++) {
      int entity = world.create();
      healths.create(entity).hp = 100;
      world.getSystem(Hfsm.class).add(entity, machine);
    }
  }

  private static Machine machine(String contender) {
    String text =
        switch (contender) {
          case "field" ->
              PATIENT.formatted("hp: {type: float, from: Health.hp}", "hp < 30", "hp > 60");
          case "copied" -> PATIENT.formatted("hp: float", "hp < 30", "hp > 60");
          case "condition" -> PATIENT.formatted("", "weak()", "strong()");
          default -> throw new IllegalArgumentException("The ward has no contender " + contender);
        };
    Vocabulary words = new Vocabulary().components(Health.class);
    words
        .on(Doctor.class)
        .condition("weak", (doctor, agent) -> doctor.healths.get(agent.entity()).hp < 30)
        .condition("strong", (doctor, agent) -> doctor.healths.get(agent.entity()).hp > 60);
    return MachineFile.parse(text, "patient.yaml").bind(words).build();
  }

  @Override
  public void frame() {
    frame++;
    for (int entity = frame % stride; entity < agents; entity += stride) {
      healths.get(entity).hp = Math.abs(((Hash.mix(entity) + frame) & 511) - 256) * 100f / 256;
    }
    world.process();
  }

  String state(int entity) {
    return world.getSystem(Hfsm.class).path(entity);
  }

  @SuppressWarnings("NullAway.Init") // Artemis injects the mapper.
  private static final class Doctor {
    private ComponentMapper<Health> healths;
  }

  @All(Health.class)
  @SuppressWarnings("NullAway.Init") // Artemis injects the fields.
  private static final class Copier extends IteratingSystem {
    private final FloatVar hp;
    private ComponentMapper<Health> healths;
    private Hfsm hfsm;

    Copier(FloatVar hp) {
      this.hp = hp;
    }

    @Override
    protected void process(int entity) {
      hfsm.set(entity, hp, healths.get(entity).hp);
    }
  }
}
