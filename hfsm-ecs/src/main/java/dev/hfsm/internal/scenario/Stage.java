package dev.hfsm.internal.scenario;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.Loaded;
import dev.hfsm.Saves;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.internal.check.Constants;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.load.Loader;
import dev.hfsm.internal.syntax.Words;
import dev.hfsm.runtime.Fault;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Refusal;
import dev.hfsm.runtime.internal.Binding;
import dev.hfsm.runtime.internal.BoundMachine;
import dev.hfsm.runtime.internal.Engine;
import dev.hfsm.runtime.internal.HookObserver;
import dev.hfsm.runtime.internal.Queries;
import dev.hfsm.runtime.internal.Settings;
import dev.hfsm.runtime.internal.Systems;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One entity in a real world, with the game's code stubbed. It takes the commands of scenario files
 * and keeps a trace. Use it on one thread at a time.
 */
public final class Stage {
  private static final int GONE = -1;

  final Stubs stubs = new Stubs(this::note);
  private final Setup setup;
  private final BoundMachine machine;
  private final Others others;
  private final List<String> trace = new ArrayList<>();
  private World world;
  private int entity = GONE;
  private boolean tracing = true;
  private @Nullable Fault fault;
  private @Nullable Cues cues;

  /** Takes a machine that {@link Loader} checked with any stub. Its entity is new. */
  public Stage(BoundMachine checked, Setup setup) {
    this.setup = setup;
    Binding stub = new Binding.OfStub(new Game());
    machine =
        new BoundMachine(
            checked.chart,
            checked.bindings.keySet().stream()
                .collect(Collectors.toMap(name -> name, name -> stub)),
            checked.factories,
            checked.source);
    world = newWorld();
    others = new Others(machine, world, setup);
    others.add(setup.others() / 2);
    entity = world.create();
    hfsm().add(entity, machine);
    hfsm().setSeed(entity, setup.seed());
    others.add(setup.others() - setup.others() / 2);
  }

  private World newWorld() {
    WorldConfigurationBuilder builder = new WorldConfigurationBuilder();
    Tracer tracer = new Tracer();
    Systems.register(
        builder, new Settings(List.of(machine), setup.physicsStep(), 0, setup.sleep(), tracer));
    World fresh = new World(builder.build());
    Hfsm hfsm = fresh.getSystem(Hfsm.class);
    hfsm.addListener(tracer);
    hfsm.setFaultHandler(
        reported -> {
          if (reported.entity() == entity) {
            fault = reported;
          }
        });
    return fresh;
  }

  /**
   * Runs one command of a scenario's {@code do}, such as {@code tick(0.1)}.
   *
   * @throws MachineException if the text is wrong
   * @throws Fault if the entity faulted
   * @throws IllegalArgumentException if an argument is out of range
   * @throws IllegalStateException if the entity cannot take the command now
   */
  public void run(String command) {
    if (cues == null) {
      cues = new Cues(machine);
    }
    Problems problems = new Problems();
    Consumer<Stage> cue = cues.read(Text.java(command), problems);
    problems.throwErrors("The command " + Problems.quote(command));
    perform(Objects.requireNonNull(cue));
  }

  void perform(Consumer<Stage> cue) {
    others.stir();
    cue.accept(this);
    Fault thrown = fault;
    fault = null;
    if (thrown != null) {
      throw thrown;
    }
  }

  /** Returns the trace lines since the last call. */
  public List<String> takeTrace() {
    List<String> lines = List.copyOf(trace);
    trace.clear();
    return lines;
  }

  /** Sets whether lines are kept; a long run that nobody reads would fill the memory. */
  public void setTracing(boolean on) {
    tracing = on;
  }

  /** Returns the paths of the innermost active states in document order; none unless running. */
  public List<String> active() {
    List<State> all = isDeleted() ? List.of() : hfsm().activeStates(entity);
    List<String> innermost = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      if (i + 1 == all.size() || !all.get(i).equals(all.get(i + 1).parent())) {
        innermost.add(all.get(i).path());
      }
    }
    return innermost;
  }

  /**
   * Returns what the game's function of that name gives for arguments with no answer of their own.
   */
  public float answerOf(String name) {
    return stubs.answer(entity, name, List.of());
  }

  public BoundMachine machine() {
    return machine;
  }

  /** Returns the world, which {@code saveAndLoad()} replaces. */
  public World world() {
    return world;
  }

  public Hfsm hfsm() {
    return world.getSystem(Hfsm.class);
  }

  public boolean isDeleted() {
    return entity == GONE;
  }

  /** Returns the entity's id, or throws if it has been deleted. */
  public int entity() {
    if (isDeleted()) {
      throw new IllegalStateException(
          "The entity has been deleted. Only tick, answer and saveAndLoad may follow delete().");
    }
    return entity;
  }

  @Nullable Object evaluate(Expr expr) {
    Expr.Constant constant = Constants.fold(expr);
    return constant != null
        ? constant.value()
        : Queries.evaluate(Engine.of(world), entity(), expr, machine.chart.root, null);
  }

  float number(Expr expr) {
    return ((Number) Objects.requireNonNull(evaluate(expr))).floatValue();
  }

  int whole(Expr expr) {
    return (Integer) Objects.requireNonNull(evaluate(expr));
  }

  void tick(float delta, int frames) {
    if (frames < 0) {
      throw new IllegalArgumentException("There cannot be " + frames + " frames. Give 0 or more.");
    }
    world.setDelta(delta);
    for (int frame = 0; frame < frames && fault == null; frame++) {
      // Frames 1, 2, 4, 8 and so on, lest the others make a long wait slow.
      if (Integer.bitCount(frame) == 1) {
        others.stir();
      }
      world.process();
    }
  }

  void delete() {
    world.delete(entity());
    tick(0, 1);
    entity = GONE;
  }

  void saveAndLoad() {
    byte[] save = new Saves(world).save();
    world = newWorld();
    Loaded loaded = new Saves(world).load(save);
    entity = isDeleted() ? GONE : loaded.entity(entity);
    others.moveTo(world, loaded);
  }

  private void note(String line) {
    if (tracing) {
      trace.add(line);
    }
  }

  private final class Game implements Binding.Stub {
    @Override
    public void run(int caller, String name, List<Object> arguments) {
      (caller == entity ? stubs : others).run(caller, name, arguments);
    }

    @Override
    public float answer(int caller, String name, List<Object> arguments) {
      return (caller == entity ? stubs : others).answer(caller, name, arguments);
    }
  }

  private final class Tracer implements HookObserver, Listener {
    @Override
    public void before(int changed, State state, Hook hook) {
      if (changed == entity) {
        note(Words.of(hook) + " " + state.path());
      }
    }

    @Override
    public void transited(
        int changed,
        @Nullable State from,
        @Nullable State to,
        State fsm,
        @Nullable Transition transition) {
      if (changed == entity && to == null) {
        note("finish " + fsm.path());
      }
    }

    @Override
    public void refused(int asked, String request, @Nullable State state, Refusal reason) {
      if (asked == entity) {
        note("refused " + request);
      }
    }
  }
}
