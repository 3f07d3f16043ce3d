package dev.hfsm.oracle;

import com.artemis.Component;
import com.artemis.PooledComponent;
import dev.hfsm.MachineBuilder;
import dev.hfsm.Vocabulary;
import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.oracle.reference.Term;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Animator;
import dev.hfsm.runtime.Batch;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;
import dev.hfsm.runtime.Result;
import dev.hfsm.runtime.Task;
import dev.hfsm.runtime.ThreadSafe;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Builds the machines of a case with the game's code. They serve all its runs, one at a time. */
final class EngineGame implements Animator, Task {
  /** The game's own data, which field variables read. */
  public static final class Body extends Component {
    public float hp;
    public int noise;
    Actor actor;
  }

  /** A component of states. */
  public static final class Burning extends PooledComponent {
    boolean seen;

    @Override
    protected void reset() {
      seen = false;
    }
  }

  /** A component of states. */
  public static final class Wet extends Component {
    boolean seen;
  }

  /** The run that is going on. */
  EngineSide side;

  /** Whether the game's code has been called on another thread than the world's. */
  volatile boolean ranOnWorker;

  private final Thread home = Thread.currentThread();
  private final Setting setting;
  private final long layout;
  private final Map<List<Object>, Machine> built = new HashMap<>();

  EngineGame(Setting setting, long layout) {
    this.setting = setting;
    this.layout = layout;
  }

  /** Returns a machine; another {@code copy} is an equal one that has been built again. */
  Machine machine(int index, boolean revised, boolean copy) {
    return built.computeIfAbsent(
        List.of(index, revised, copy),
        key -> build(new Layout(setting.file(index, revised), copy ? 0 : layout).load()));
  }

  private Machine build(MachineBuilder builder) {
    if (setting.mischief.strays()) {
      builder.factory(builder.objectVar("tool", String.class), () -> side.faults.makeTool());
    }
    return builder
        .action("born", agent -> side.born(actor(agent)))
        .action("note", a -> note(a, "an action", "note " + a.intArgument(0)), Parameter.INT)
        .action("hurt", this::hurt, Parameter.FLOAT)
        .action("java", this::callInJava, Parameter.INT)
        .action("tell", agent -> callbacks().tell(actor(agent), made(agent)), Parameter.INT)
        .action("work", ThreadSafe.action(this::work), Parameter.INT)
        .action("post", ThreadSafe.action(this::post), Parameter.INT)
        .batchAction("tally", this::tally)
        .condition("grounded", agent -> callbacks().isNear(actor(agent), 0))
        .condition("steady", ThreadSafe.condition(a -> callbacks().isNear(actorOnAnyThread(a), 0)))
        .condition("near", a -> callbacks().isNear(actor(a), a.intArgument(0)), Parameter.INT)
        .batchCondition("crowded", this::crowded)
        .batchCondition("shaky", this::shaky)
        .measure("speed", agent -> callbacks().measure(actor(agent)))
        .measure("pace", ThreadSafe.measure(agent -> callbacks().measure(actorOnAnyThread(agent))))
        .behavior("witness", Witness.class)
        .task("job", this, Parameter.INT)
        .task(
            "fetch", this::fetch, (agent, value) -> callbacks().store(actor(agent)), Parameter.INT)
        .bind(
            new Vocabulary()
                .components(Body.class, Burning.class, Wet.class)
                .boolField("alert", Body.class, body -> callbacks().isAlert(body.actor)))
        .build();
  }

  private Callbacks callbacks() {
    return side.stage.callbacks;
  }

  private Actor actor(Agent agent) {
    return actor(agent.entity());
  }

  private Actor actor(int id) {
    if (!Thread.currentThread().equals(home)) {
      side.faults.complain("Code that is not thread-safe ran on a worker");
    }
    return side.actor(id);
  }

  private Actor actorOnAnyThread(Agent agent) {
    if (!Thread.currentThread().equals(home)) {
      ranOnWorker = true;
    }
    return side.actor(agent.entity());
  }

  private Term made(Agent agent) {
    return setting.calls.get(agent.intArgument(0));
  }

  void note(Agent agent, String callback, String what) {
    Actor actor = actor(agent);
    boolean active = !actor.inLimbo && agent.hfsm().isIn(agent.entity(), agent.state());
    callbacks()
        .noted(
            actor,
            callback,
            what,
            agent.state().path(),
            active ? agent.timeInState() : 0,
            agent.cause(),
            Listeners.path(agent.other()),
            agent.payload(),
            agent.message());
  }

  private void hurt(Agent agent) {
    Actor actor = actor(agent);
    actor.hp = agent.floatArgument(0);
    side.bodyChanged(actor);
  }

  private void callInJava(Agent agent) {
    Actor actor = actor(agent);
    if (!actor.inLimbo) {
      Term call = made(agent);
      Result result =
          call.calls("succeed") || call.calls("fail")
              ? EngineCalls.make(agent, call)
              : EngineCalls.make(agent.hfsm(), actor.id, call, "from " + agent.state().path());
      side.stage.logResult(actor, call, result == null ? null : result.name());
    }
  }

  private void work(Agent agent) {
    callbacks()
        .calledSafely(
            actorOnAnyThread(agent),
            "work " + agent.state().path() + " " + agent.timeInState() + " " + agent.delta());
    EngineCalls.make(agent, made(agent));
  }

  private void post(Agent agent) {
    Actor receiver = callbacks().safeAddressee(actorOnAnyThread(agent), made(agent));
    if (receiver != null) {
      EngineCalls.make(agent.hfsm(), receiver.id, made(agent), "told");
    }
  }

  private void tally(Batch batch) {
    for (int i = 0; i < batch.size(); i++) {
      callbacks().calledInBatch(actor(batch.entity(i)), batch.state().path());
    }
    throwFromBatch();
  }

  private void crowded(Batch batch) {
    for (int i = 0; i < batch.size(); i++) {
      if (callbacks().isCrowded(actor(batch.entity(i)))) {
        batch.accept(i);
      }
    }
  }

  private void shaky(Batch batch) {
    crowded(batch);
    throwFromBatch();
  }

  private void throwFromBatch() {
    if (callbacks().batchThrows()) {
      side.faults.throwStray();
    }
  }

  @Override
  public void start(Agent agent, long ticket) {
    EngineSide run = side;
    callbacks()
        .startTask(
            actor(agent),
            "job " + agent.intArgument(0) + " " + agent.state().path(),
            success -> EngineCalls.answer(run.hfsm, ticket, success));
  }

  @Override
  public void cancel(Agent agent, long ticket) {
    callbacks().called(actor(agent), "a cancel", "cancel job");
  }

  private CompletableFuture<String> fetch(Agent agent) {
    Stage stage = side.stage;
    int number = actor(agent).number;
    CompletableFuture<String> future =
        new CompletableFuture<>() {
          @Override
          public boolean cancel(boolean interrupt) {
            if (!isDone() && !side.travel.underWay) {
              stage.log(stage.actors.get(number), null, "cancel fetch");
            }
            return super.cancel(interrupt);
          }
        };
    callbacks()
        .startTask(
            actor(agent),
            "fetch " + agent.intArgument(0) + " " + agent.state().path(),
            success -> {
              if (success) {
                future.complete("value");
              } else {
                future.completeExceptionally(new IllegalStateException("no value"));
              }
            });
    return future;
  }

  @Override
  public void play(int entity, AnimationSettings animation) {
    callbacks().play(actor(entity), animation.name());
  }

  @Override
  public boolean isPlaying(int entity, AnimationSettings animation) {
    return callbacks().isPlaying(actor(entity), animation.name());
  }
}
