package dev.hfsm.internal.scenario;

import com.artemis.World;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Tag;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.internal.check.Constants;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.load.Loader;
import dev.hfsm.runtime.Fault;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.internal.BoundMachine;
import dev.hfsm.runtime.internal.world.Engine;
import dev.hfsm.runtime.internal.world.Inspection;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One entity in a real world. It takes the commands of scenario files and keeps a trace. Use it on
 * one thread at a time.
 */
public final class Stage {
  final Game game;

  private final Tracer tracer = new Tracer();
  private final BoundMachine machine;
  private @Nullable Cues cues;
  private double seconds;
  private int frames;

  /** Stubs a machine that {@link Loader} checked with any stub. Its entity is new. */
  public Stage(BoundMachine checked, Setup setup) {
    StubbedGame stubbed = new StubbedGame(checked, setup, tracer);
    game = stubbed;
    machine = stubbed.machine;
    hfsm().setSeed(entity(), setup.seed());
  }

  /** Takes an entity of the game's own, which has the machine. */
  Stage(World world, int entity, BoundMachine machine, long seed) {
    this.machine = machine;
    game = new RealGame(world, entity, machine, tracer);
    hfsm().setSeed(entity, seed);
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
    game.stir();
    cue.accept(this);
    Fault thrown = tracer.fault;
    tracer.fault = null;
    if (thrown != null) {
      throw thrown;
    }
  }

  /** Returns the trace lines since the last call. */
  public List<String> takeTrace() {
    return tracer.takeLines();
  }

  /** Sets whether lines are kept; a long run that nobody reads would fill the memory. */
  public void setTracing(boolean on) {
    tracer.keepLines(on, world());
  }

  /** Returns the paths of the innermost active states in document order; none unless running. */
  public List<String> active() {
    List<State> all = isDeleted() ? List.of() : hfsm().activeStates(entity());
    List<String> innermost = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      if (i + 1 == all.size() || !all.get(i).equals(all.get(i + 1).parent())) {
        innermost.add(all.get(i).path());
      }
    }
    return innermost;
  }

  /** Returns the entity's tags, sorted. */
  public List<String> tags() {
    return Uses.tags(machine.chart).stream()
        .filter(name -> !isDeleted() && hfsm().hasTag(entity(), new Tag(name)))
        .toList();
  }

  /** Returns those components of the machine's states that the entity has, sorted. */
  public List<String> components() {
    return isDeleted() ? List.of() : game.components().sorted().toList();
  }

  /** Returns the names of the tasks that wait for an answer, sorted. */
  public List<String> openTasks() {
    return tracer.tickets.values().stream().distinct().sorted().toList();
  }

  /** Returns the time that {@code tick} and {@code step} have given. */
  public double seconds() {
    return seconds;
  }

  /** Returns the frames that {@code tick} and {@code step} have given. */
  public int frames() {
    return frames;
  }

  /**
   * Returns what the game's function of that name gives for arguments with no answer of their own.
   */
  public float answerOf(String name) {
    return game.stubs().answer(name, List.of());
  }

  public BoundMachine machine() {
    return machine;
  }

  /** Returns the world, which {@code saveAndLoad()} replaces. */
  public World world() {
    return game.world();
  }

  public Hfsm hfsm() {
    return world().getSystem(Hfsm.class);
  }

  public boolean isDeleted() {
    return tracer.entity == Tracer.NOBODY;
  }

  /** Returns the entity's id, or throws if it has been deleted. */
  public int entity() {
    if (isDeleted()) {
      throw new IllegalStateException(
          "The entity has been deleted. Only tick, answer and saveAndLoad may follow delete().");
    }
    return tracer.entity;
  }

  @Nullable Object evaluate(Expr expr) {
    Expr.Constant constant = Constants.fold(expr);
    return constant != null
        ? constant.value()
        : Inspection.of(Engine.of(world()), entity()).evaluate(expr);
  }

  float number(Expr expr) {
    return ((Number) Objects.requireNonNull(evaluate(expr))).floatValue();
  }

  int whole(Expr expr) {
    return (Integer) Objects.requireNonNull(evaluate(expr));
  }

  void tick(float delta, int count) {
    if (count < 0) {
      throw new IllegalArgumentException("There cannot be " + count + " frames. Give 0 or more.");
    }
    world().setDelta(delta);
    for (int frame = 0; frame < count && tracer.fault == null; frame++) {
      // Frames 1, 2, 4, 8 and so on, lest the others make a long wait slow.
      if (Integer.bitCount(frame) == 1) {
        game.stir();
      }
      world().process();
      countFrame(delta);
    }
  }

  void step(float delta) {
    hfsm().step(entity(), delta);
    countFrame(delta);
  }

  private void countFrame(float delta) {
    seconds += delta;
    frames++;
  }

  void answerTask(String name, boolean success) {
    for (long ticket : List.copyOf(tracer.tickets.keySet())) {
      if (tracer.tickets.remove(ticket, name)) {
        OutsideCalls.answer(hfsm(), ticket, success);
      }
    }
  }

  void delete() {
    world().delete(entity());
    tick(0, 1);
    tracer.entity = Tracer.NOBODY;
  }

  void saveAndLoad() {
    tracer.tickets.clear();
    game.saveAndLoad();
  }
}
