package dev.hfsm.oracle;

import static dev.hfsm.oracle.Stage.number;
import static dev.hfsm.oracle.Stage.whole;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.chart.Event;
import dev.hfsm.oracle.reference.Term;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Result;
import dev.hfsm.world.SmallBlocks;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Plays a script on the engine, in a real world. */
final class EngineSide implements Side, AutoCloseable {
  private static final int MOST_IDS = 1 << 13;

  /** The game's own threads, which end when they have been idle for a second. */
  private static final Executor POOL =
      new ThreadPoolExecutor(0, Integer.MAX_VALUE, 1, TimeUnit.SECONDS, new SynchronousQueue<>());

  final Setting setting;
  final Variant variant;
  final EngineGame game;
  final Stage stage;
  final Faults faults = new Faults(this);
  final Travel travel;
  final Machine[] machines;
  World world;
  Hfsm hfsm;
  Entities entities;
  private final Listeners listeners = new Listeners(this);
  private final Census census = new Census(this);
  private final Set<Long> spared;
  private int step;

  EngineSide(EngineGame game, Setting setting, Variant variant, Set<Long> spared) {
    this.game = game;
    this.setting = setting;
    this.variant = variant;
    this.spared = spared;
    game.side = this;
    stage = new Stage(setting, this);
    travel = new Travel(this);
    machines = new Machine[setting.models.size()];
    Arrays.setAll(machines, index -> game.machine(index, false, false));
    newWorld();
    for (int i = 0; i < setting.padding; i++) {
      int id = world.create();
      hfsm.add(id, machines[0]);
      hfsm.deactivate(id);
    }
  }

  void newWorld() {
    close();
    HfsmPlugin plugin =
        new HfsmPlugin(machines)
            .generateCode(variant.generated())
            .physicsStep(setting.physicsStep)
            .sleep(variant.sleep());
    if (variant.threads() > 2) {
      plugin.threads(variant.threads(), POOL);
    } else {
      plugin.threads(variant.threads());
    }
    world =
        SmallBlocks.of(
            setting.block,
            () -> new World(new WorldConfigurationBuilder().with(plugin).build().register(game)));
    hfsm = world.getSystem(Hfsm.class);
    entities = new Entities(this);
    hfsm.setAnimator(game);
    faults.attach();
    listeners.hear(variant.hears(step));
  }

  /** Plays a step of a script, and returns what happened. */
  Moment play(List<List<Command>> steps, int index) {
    step = index;
    if (variant.hearing().size() > 1 && step % Variant.STEPS_OF_A_HEARING == 0) {
      listeners.hear(variant.hears(step));
    }
    travel.script = steps;
    steps.get(step).forEach(stage::run);
    travel.flushIfPending();
    faults.audit();
    census.begin();
    Moment moment = stage.observe(step % 3 == 2 && !variant.saves() ? travel.checksum() : null);
    census.audit();
    return moment;
  }

  @Override
  public void close() {
    if (world != null) {
      world.dispose();
    }
  }

  Actor actor(int id) {
    Actor actor = entities.actor(id);
    if (actor == null) {
      faults.complain("The game's code was called for " + id + ", which takes no part");
    }
    return actor;
  }

  /** Runs in the first {@code init} hook, which seeds those that nobody has asked about. */
  void born(Actor actor) {
    actor.inLimbo = false;
    seed(actor);
  }

  private void seed(Actor actor) {
    if (!actor.seeded) {
      actor.seeded = true;
      hfsm.setSeed(actor.id, Stage.seed(actor));
    }
  }

  @Override
  public void add(Actor actor, Arrival way) {
    entities.add(actor, way);
    if (way == Arrival.HFSM) {
      seed(actor);
    } else {
      travel.pending = true;
    }
  }

  @Override
  public void remove(Actor actor, Departure way, boolean fromCallback) {
    travel.pending = true;
    entities.remove(actor, way);
  }

  @Override
  public String call(Actor actor, Term call) {
    return call(actor, call, "from outside");
  }

  private String call(Actor actor, Term call, String message) {
    seed(actor);
    switch (call.name()) {
      case "aim" -> hfsm.set(actor.id, "peer", stage.actors.get(whole(call, 0)).id);
      case "give" ->
          hfsm.set(
              actor.id,
              machines[actor.machine].objectVar("thing", String.class),
              (Boolean) call.arg(0).literal() ? "gift" : null);
      case "spy" -> {
        return hfsm.path(actor.id) + " " + hfsm.valueOf(actor.id, "n");
      }
      default -> {
        Result result = EngineCalls.make(hfsm, actor.id, call, message);
        return result == null ? null : result.name();
      }
    }
    return null;
  }

  @Override
  public String tell(Actor receiver, Term call) {
    listeners.deaf = !setting.mischief.unruly();
    try {
      return call(receiver, call, "told");
    } finally {
      listeners.deaf = false;
    }
  }

  @Override
  public void callWorld(Term call) {
    switch (call.name()) {
      case "tick" -> {
        world.setDelta(number(call, 0));
        travel.pending = false;
        faults.process();
      }
      case "broadcast" ->
          hfsm.broadcast(machine(call), new Event(call.word(1)), number(call, 2), 0, null);
      case "input" -> hfsm.input(machine(call), new Event(call.word(1)), number(call, 2), null);
      case "setAll" -> {
        int[] values = new int[MOST_IDS];
        Arrays.fill(values, whole(call, 1));
        hfsm.setAll(machine(call), machine(call).intVar("n"), values);
      }
      case "failToAdd" -> faults.failToAdd(machine(call));
      default -> travel.run(call);
    }
  }

  private Machine machine(Term call) {
    return machines[whole(call, 0)];
  }

  @Override
  public void bodyChanged(Actor actor) {
    entities.writeBody(actor);
  }

  @Override
  public String status(Actor actor) {
    return hfsm.status(actor.id).name();
  }

  @Override
  public boolean isDeactivated(Actor actor) {
    return hfsm.isDeactivated(actor.id);
  }

  @Override
  public boolean conditionThrows(long occasion) {
    return !spared.contains(occasion);
  }

  @Override
  public void fail(Actor actor, String callback, boolean error) {
    Faults.throwFor(actor, error);
  }

  @Override
  public String components(Actor actor) {
    return entities.components(actor.id);
  }

  @Override
  public void describe(Actor actor, List<Object> state) {
    census.describe(actor, state);
  }
}
