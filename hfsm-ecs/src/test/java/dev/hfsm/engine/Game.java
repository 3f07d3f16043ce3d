package dev.hfsm.engine;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineFile;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.State;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** A real world with one machine, whose action {@code log(text)} writes to a list. */
final class Game {
  final List<String> log = new ArrayList<>();
  final Machine machine;
  final World world;
  final Hfsm hfsm;

  Game(String yaml) {
    this(yaml, (builder, log) -> {});
  }

  Game(String yaml, BiConsumer<MachineBuilder, List<String>> bind) {
    this(yaml, bind, new WorldConfigurationBuilder());
  }

  Game(
      String yaml,
      BiConsumer<MachineBuilder, List<String>> bind,
      WorldConfigurationBuilder config) {
    MachineBuilder builder = MachineFile.parse(yaml, "test.yaml");
    builder.action("log", agent -> log.add(agent.stringArgument(0)), Parameter.STRING);
    bind.accept(builder, log);
    machine = builder.build();
    world = new World(config.with(new HfsmPlugin(machine).physicsStep(0.25f)).build());
    hfsm = world.getSystem(Hfsm.class);
  }

  int add() {
    int entity = world.create();
    hfsm.add(entity, machine);
    return entity;
  }

  /** Adds an entity, starts it, and forgets what that logged. */
  int started() {
    int entity = add();
    hfsm.start(entity);
    log.clear();
    return entity;
  }

  void tick(float delta) {
    tick(delta, 1);
  }

  void tick(float delta, int frames) {
    world.setDelta(delta);
    for (int frame = 0; frame < frames; frame++) {
      world.process();
    }
  }

  State state(String reference) {
    return machine.state(reference);
  }

  Event event(String name) {
    return machine.event(name);
  }

  /** Returns what was logged since the last call. */
  List<String> logged() {
    List<String> lines = List.copyOf(log);
    log.clear();
    return lines;
  }
}
