package dev.hfsm.oracle;

import com.artemis.World;
import dev.hfsm.MachineFile;
import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.oracle.reference.Term;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Animator;
import dev.hfsm.runtime.Batch;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;
import dev.hfsm.runtime.Result;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The game's code for the engine; {@link ReferenceSide} has the same for the interpreter. */
final class EngineGame implements Animator {
  final Stage stage;
  final Traces traces = new Traces(this::number);
  final Machine machine;
  World world;
  Hfsm hfsm;

  /** Whether an entity has been deleted since the world was last processed. */
  boolean awaitsFlush;

  private final Setting setting;
  private final Set<Integer> deleted = new HashSet<>();
  private final Map<Integer, Integer> ids = new HashMap<>();
  private final Map<Integer, Integer> numbers = new HashMap<>();

  EngineGame(Setting setting) {
    this.setting = setting;
    stage = new Stage(setting.population());
    machine =
        MachineFile.parse(setting.yaml(), "random.yaml")
            .action("note", agent -> note(agent, "note " + agent.intArgument(0)), Parameter.INT)
            .action("java", this::callInJava, Parameter.INT)
            .action("tell", this::tell, Parameter.INT)
            .batchAction("tally", this::tally)
            .condition("grounded", agent -> stage.grounded(number(agent.entity())))
            .condition(
                "near",
                agent -> stage.near(number(agent.entity()), agent.intArgument(0)),
                Parameter.INT)
            .batchCondition("crowded", this::crowded)
            .measure("speed", agent -> stage.speed(number(agent.entity())))
            .behavior("witness", Witness.class)
            .build();
  }

  int id(int number) {
    return ids.get(number);
  }

  int number(int id) {
    return numbers.getOrDefault(id, Stage.NOBODY);
  }

  /** Gives the machine to a new entity, or to one that has had it removed. */
  void add(int number) {
    int id = ids.computeIfAbsent(number, unused -> world.create());
    numbers.put(id, number);
    hfsm.add(id, machine);
    hfsm.setSeed(id, Stage.seed(number));
    stage.arrive(number);
  }

  /** Makes the living entities again in a new world, in another order, and maps old ids to new. */
  Map<Integer, Integer> moveIn() {
    Map<Integer, Integer> counterparts = new HashMap<>();
    ids.keySet().removeAll(deleted);
    numbers.clear();
    new TreeMap<>(ids)
        .descendingMap()
        .forEach(
            (number, oldId) -> {
              int id = world.create();
              ids.put(number, id);
              numbers.put(id, number);
              counterparts.put(oldId, id);
            });
    return counterparts;
  }

  /** Makes a call on an entity, and returns its result, or null if it has none. */
  Result call(int number, Term call, String message) {
    int id = id(number);
    switch (call.name()) {
      case "endAnimation" -> stage.endAnimation(number);
      case "aim" -> hfsm.set(id, "peer", id((Integer) call.arg(0).literal()));
      case "give" ->
          hfsm.set(
              id,
              machine.objectVar("thing", String.class),
              (Boolean) call.arg(0).literal() ? "gift" : null);
      case "delete" -> {
        stage.depart(number);
        deleted.add(number);
        awaitsFlush = true;
        world.delete(id);
      }
      case "remove" -> {
        stage.depart(number);
        hfsm.remove(id);
      }
      default -> {
        return EngineCalls.make(hfsm, id, call, message);
      }
    }
    return null;
  }

  void logResult(int id, Term call, Result result) {
    if (result != null) {
      traces.log(id, call.name() + " answers " + result);
    }
  }

  void note(Agent agent, String what) {
    float time = hfsm.isIn(agent.entity(), agent.state()) ? agent.timeInState() : 0;
    traces.log(
        agent.entity(),
        what
            + " in "
            + agent.state().path()
            + " at "
            + time
            + " "
            + agent.cause()
            + " "
            + Traces.path(agent.other())
            + " "
            + agent.payload()
            + " "
            + agent.message());
  }

  private void callInJava(Agent agent) {
    Term call = setting.calls().get(agent.intArgument(0));
    logResult(
        agent.entity(),
        call,
        EngineCalls.make(agent.hfsm(), agent.entity(), call, "from " + agent.state().path()));
  }

  private void tell(Agent agent) {
    Term call = setting.calls().get(agent.intArgument(0));
    int number = stage.addressee(number(agent.entity()), call);
    if (number != Stage.NOBODY && call.calls("spawn")) {
      add(number);
    } else if (number != Stage.NOBODY) {
      traces.deaf = true;
      Result result = call(number, call, "told");
      traces.deaf = false;
      logResult(agent.entity(), call, result);
    }
  }

  private void tally(Batch batch) {
    for (int i = 0; i < batch.size(); i++) {
      traces.log(batch.entity(i), "tally " + batch.state().path());
    }
  }

  private void crowded(Batch batch) {
    for (int i = 0; i < batch.size(); i++) {
      if (stage.crowded(number(batch.entity(i)))) {
        batch.accept(i);
      }
    }
  }

  @Override
  public void play(int entity, AnimationSettings animation) {
    traces.log(entity, "play " + animation.name());
    stage.play(number(entity), animation.name());
  }

  @Override
  public boolean isPlaying(int entity, AnimationSettings animation) {
    return stage.isPlaying(number(entity), animation.name());
  }
}
