package dev.hfsm.saves;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.Codec;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineFile;
import dev.hfsm.Saves;
import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Variable;
import dev.hfsm.runtime.Flag;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Machine;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;

/** A real world with one machine, and a log of what its entities enter, exit and are sent. */
public final class Play {
  /** Saves strings. */
  public static final Codec TEXT =
      new Codec() {
        @Override
        public byte[] encode(Object value) throws IOException {
          if (!(value instanceof String text)) {
            throw new IOException("not text");
          }
          return text.getBytes(StandardCharsets.UTF_8);
        }

        @Override
        public Object decode(byte[] bytes) {
          return new String(bytes, StandardCharsets.UTF_8);
        }
      };

  public static final Machine EVERYTHING =
      MachineFile.parse(Resources.text("everything.yaml"), "everything.yaml").build();

  public final World world;
  public final Hfsm hfsm;
  public final Saves saves;
  final Machine machine;
  private final Map<Integer, List<String>> logs = new HashMap<>();

  public Play(Machine machine) {
    this(machine, true, new WorldConfigurationBuilder());
  }

  Play(String yaml) {
    this(machine(yaml));
  }

  Play(Machine machine, boolean sleep, WorldConfigurationBuilder config) {
    this.machine = machine;
    world = new World(config.with(new HfsmPlugin(machine).physicsStep(0.07f).sleep(sleep)).build());
    hfsm = world.getSystem(Hfsm.class);
    saves = new Saves(world, TEXT);
    hfsm.addListener(
        new Listener() {
          @Override
          public void entered(int entity, State state) {
            log(entity, "enter " + state.name());
          }

          @Override
          public void exited(int entity, State state) {
            log(entity, "exit " + state.name());
          }

          @Override
          public void resumed(int entity, State state) {
            log(entity, "resume " + state.name());
          }

          @Override
          public void delivered(int entity, Event event, float payload) {
            log(entity, event + " " + payload);
          }
        });
  }

  static Machine machine(String yaml) {
    return MachineFile.parse(yaml, "m.yaml").build();
  }

  private void log(int entity, String line) {
    logs.computeIfAbsent(entity, key -> new ArrayList<>()).add(line);
  }

  /** Returns what an entity has logged since the last call. */
  List<String> logged(int entity) {
    return Objects.requireNonNullElse(logs.remove(entity), List.of());
  }

  public int add() {
    int entity = world.create();
    hfsm.add(entity, machine);
    return entity;
  }

  int started() {
    int entity = add();
    hfsm.start(entity);
    logged(entity);
    return entity;
  }

  public void tick(float delta, int frames) {
    world.setDelta(delta);
    for (int frame = 0; frame < frames; frame++) {
      world.process();
    }
  }

  /** Gives random commands to some entities of {@link #EVERYTHING}, and runs frames. */
  public void stir(int[] entities, long seed, int frames) {
    Random random = new Random(seed);
    for (int frame = 0; frame < frames; frame++) {
      for (int entity : entities) {
        command(entity, entities[random.nextInt(entities.length)], random);
      }
      tick(0.05f, 1);
    }
  }

  private void command(int entity, int other, Random random) {
    switch (random.nextInt(70)) {
      case 0, 1 -> hfsm.send(entity, machine.event("poke"), 1, random.nextFloat(), "hello");
      case 2, 3 -> hfsm.raise(entity, machine.event("leave"), random.nextInt(5), "bye");
      case 4, 5 -> hfsm.trigger(entity, "jump");
      case 6 -> hfsm.trigger(entity, "ping");
      case 7, 8 -> hfsm.pushQueued(entity, machine.state("stun"), "long", "ouch");
      case 9 -> hfsm.setInterval(entity, 1 + random.nextInt(4));
      case 10 -> hfsm.setTimeScale(entity, random.nextInt(5) / 2f);
      case 11 -> hfsm.deactivate(entity);
      case 12, 13, 14 -> hfsm.activate(entity);
      case 15 -> hfsm.set(entity, machine.entityVar("friend"), other);
      case 16 ->
          hfsm.set(entity, machine.objectVar("gear", String.class), "sword " + random.nextInt(9));
      case 17 -> hfsm.setEntry(entity, machine.state(random.nextBoolean() ? "guard" : "swing"));
      case 18 -> hfsm.setExit(entity, machine.state("guard"));
      case 19 -> hfsm.exitState(entity, machine.state("arms"), null);
      case 20 -> hfsm.setFlag(entity, Flag.values()[random.nextInt(3)], random.nextInt(3) > 0);
      case 21 ->
          hfsm.setAnimation(
              entity, machine.state("run"), new AnimationSettings("dash", 0.5f, 2, true));
      case 22 -> hfsm.push(entity, "guard");
      case 23 -> hfsm.restart(entity);
      case 24 -> {
        if (random.nextInt(4) == 0) {
          hfsm.stop(entity);
        }
      }
      default -> {}
    }
  }

  /** Tells what the public API shows of an entity, with others by their place in an array. */
  String describe(int entity, int[] entities) {
    List<Object> facts =
        new ArrayList<>(
            Arrays.asList(
                hfsm.status(entity),
                hfsm.activeStates(entity),
                hfsm.pausedStates(entity),
                hfsm.previousState(entity),
                hfsm.interval(entity),
                hfsm.timeScale(entity),
                hfsm.isDeactivated(entity)));
    Arrays.stream(Flag.values()).forEach(flag -> facts.add(hfsm.flag(entity, flag)));
    for (State state : machine.states()) {
      facts.add(Math.round(hfsm.timeIn(entity, state) * 997));
      facts.add(hfsm.animation(entity, state));
    }
    for (Variable variable : machine.variables()) {
      Object value = hfsm.valueOf(entity, variable);
      facts.add(
          variable instanceof EntityVar
              ? Arrays.stream(entities).boxed().toList().indexOf(value)
              : value);
    }
    return facts.toString();
  }

  /** Stirs, and tells all that the entities show and do after each frame. */
  List<String> future(int[] entities, int frames) {
    logs.clear();
    List<String> lines = new ArrayList<>();
    Random seeds = new Random(7);
    for (int frame = 0; frame < frames; frame++) {
      Arrays.stream(entities)
          .forEach(entity -> lines.add(describe(entity, entities) + logged(entity)));
      stir(entities, seeds.nextLong(), 1);
    }
    return lines;
  }

  /** Makes a crowd of {@link #EVERYTHING} in all sorts of states, with one that has not started. */
  public int[] crowd(int size, long seed) {
    int[] entities = IntStream.range(0, size - 1).map(i -> add()).toArray();
    stir(entities, seed, 41);
    return IntStream.concat(Arrays.stream(entities), IntStream.of(add())).toArray();
  }
}
