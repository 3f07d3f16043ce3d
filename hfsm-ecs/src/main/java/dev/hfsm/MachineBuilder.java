package dev.hfsm;

import dev.hfsm.chart.Chart;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.ObjectVar;
import dev.hfsm.chart.Priority;
import dev.hfsm.chart.ProcessType;
import dev.hfsm.chart.StateType;
import dev.hfsm.chart.Trigger;
import dev.hfsm.chart.Variable;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.internal.definition.Origin;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Setting;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.definition.VariableDef;
import dev.hfsm.internal.load.Draft;
import dev.hfsm.internal.load.Loader;
import dev.hfsm.internal.load.Recipe;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.BatchAction;
import dev.hfsm.runtime.BatchCondition;
import dev.hfsm.runtime.Behavior;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Measure;
import dev.hfsm.runtime.Parameter;
import dev.hfsm.runtime.Task;
import dev.hfsm.runtime.internal.Binding;
import dev.hfsm.runtime.internal.BoundMachine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes a machine in Java, or binds the game's code to one from a {@link MachineFile}. It stands
 * for the root state.
 *
 * <p>A bound name wins over a built-in, and binding a name again replaces its code. The builder can
 * be used further after {@link #build}, which does not change the machines built so far.
 */
public final class MachineBuilder extends BaseBuilder<MachineBuilder> {
  private final Recipe base;

  /** Starts a machine. Its name must be unique in a world; handles and saves refer to it. */
  public MachineBuilder(String name) {
    this(name, new Recipe(name, null, List.of(), List.of()));
  }

  /** Starts a machine as a copy of another, with its bindings. The base's handles work in it. */
  public MachineBuilder(String name, Machine base) {
    this(name, Recipe.of(base));
    edits.add(draft -> draft.derive(machineName));
  }

  MachineBuilder(String name, Recipe base) {
    super(Names.normalize(name), "/", new ArrayList<>(base.edits()));
    this.base = base;
  }

  /** Declares an event, unless the machine has it already. */
  public Event event(String name) {
    Text text = Text.java(name);
    edits.add(draft -> draft.machine.events.putIfAbsent(text.value(), text));
    return new Event(name);
  }

  /** Sets what drives the entities' frames. */
  public MachineBuilder process(ProcessType process) {
    Objects.requireNonNull(process, "process");
    return edit((draft, root) -> draft.machine.process = process);
  }

  /** Makes the root a sequence or a fallback. */
  public MachineBuilder type(StateType type) {
    Setting<StateType> setting = Setting.java(type);
    return edit((draft, root) -> root.type = setting);
  }

  /** Sets whether outer or inner transitions win. */
  public MachineBuilder priority(Priority priority) {
    Objects.requireNonNull(priority, "priority");
    return edit((draft, root) -> draft.machine.priority = priority);
  }

  /** Overrides {@link StateBuilder#resetVariables} for every state: false keeps all values. */
  public MachineBuilder forceResetVariables(boolean reset) {
    return edit((draft, root) -> draft.machine.forceResetVariables = Setting.java(reset));
  }

  /** Overrides {@link StateBuilder#resetNested} for every state. */
  public MachineBuilder forceResetNested(boolean reset) {
    return edit((draft, root) -> draft.machine.forceResetNested = Setting.java(reset));
  }

  /** Sets the comment of a variable of any state. */
  public MachineBuilder comment(Variable variable, String text) {
    String comment = Names.normalize(text);
    return change(variable, (draft, each) -> each.comment = comment);
  }

  /**
   * Makes a bool, int or float of any state a field variable, by a name in a {@link Vocabulary}.
   */
  public MachineBuilder from(Variable variable, String field) {
    Objects.requireNonNull(field, "field");
    return change(variable, (draft, each) -> each.from = draft.source(field));
  }

  /** Gives a bool, int or float of any state the value of a constant as its default. */
  public MachineBuilder defaultValue(Variable variable, String constant) {
    Objects.requireNonNull(constant, "constant");
    return change(variable, (draft, each) -> each.initial = draft.formula(constant));
  }

  /** Holds a trigger of any state for the seconds of a constant. */
  public MachineBuilder hold(Trigger trigger, String constant) {
    Objects.requireNonNull(constant, "constant");
    return change(trigger, (draft, each) -> each.hold = Setting.java(draft.formula(constant)));
  }

  /** Leaves a variable of any state out of saves. */
  public MachineBuilder markTransient(Variable variable) {
    return change(variable, (draft, each) -> each.isTransient = true);
  }

  /**
   * Sets what makes an {@code object} variable's value, once for each entity that gets the machine.
   */
  public <T> MachineBuilder factory(ObjectVar<T> variable, Supplier<? extends T> factory) {
    Objects.requireNonNull(factory, "factory");
    return change(variable, (draft, each) -> each.factory = factory);
  }

  /** Binds a name to an action, which reads the arguments from its agent. */
  public MachineBuilder action(String name, Action action, Parameter... parameters) {
    return bind(name, Bounds.ofAction(action, parameters));
  }

  /** Binds a name to an action for many entities at a time; its arguments must be constants. */
  public MachineBuilder batchAction(String name, BatchAction action, Parameter... parameters) {
    return bind(name, Bounds.ofBatchAction(action, parameters));
  }

  /** Binds a name to code that gives a bool. */
  public MachineBuilder condition(String name, Condition condition, Parameter... parameters) {
    return bind(name, Bounds.ofCondition(condition, parameters));
  }

  /** Binds a name to a condition for many entities at a time; its arguments must be constants. */
  public MachineBuilder batchCondition(
      String name, BatchCondition condition, Parameter... parameters) {
    return bind(name, Bounds.ofBatchCondition(condition, parameters));
  }

  /** Binds a name to code that gives a float. */
  public MachineBuilder measure(String name, Measure measure, Parameter... parameters) {
    return bind(name, Bounds.ofMeasure(measure, parameters));
  }

  /** Binds a name to a behaviour, whose hooks read the arguments from their agent. */
  public MachineBuilder behavior(
      String name, Class<? extends Behavior> type, Parameter... parameters) {
    return bind(name, Bounds.ofBehavior(type, parameters));
  }

  /** Binds a name to a task that is answered by its ticket. */
  public MachineBuilder task(String name, Task task, Parameter... parameters) {
    return bind(name, Bounds.ofTask(task, parameters));
  }

  /**
   * Binds a name to a task that is answered by a future, which exiting the state cancels. An
   * exception in it is a failure. Its value is stored on the world's thread, and only if the state
   * still waits for it.
   */
  public <T> MachineBuilder task(
      String name,
      Function<Agent, CompletableFuture<T>> start,
      BiConsumer<Agent, T> store,
      Parameter... parameters) {
    return bind(name, Bounds.ofFuture(start, store, parameters));
  }

  /** Binds all the names that a vocabulary has now, for this machine and the files in it. */
  public MachineBuilder bind(Vocabulary vocabulary) {
    Map<String, Origin.Bound> words = vocabulary.bounds();
    return edit((draft, root) -> draft.machine.origin.bindings.putAll(words));
  }

  /**
   * Returns the chart as it stands, to look up handles for code that is yet to be bound. Each call
   * checks the whole machine, so keep the result.
   *
   * @throws MachineException with every error but unbound names
   */
  public Chart chart() {
    return build(Loader.NO_GAME).chart;
  }

  /** Returns every error, or if there is none, the warnings and notes. */
  public List<Problem> check() {
    Problems problems = new Problems();
    base.with(edits).check(null, problems);
    return problems.list();
  }

  /**
   * Checks the machine and makes it, in time proportional to its size.
   *
   * @throws MachineException with every error, unbound names among them
   */
  public Machine build() {
    return build(null);
  }

  private BoundMachine build(Binding.@Nullable OfStub stub) {
    Problems problems = new Problems();
    BoundMachine machine = base.with(edits).build(stub, problems);
    problems.throwErrors("Machine '" + machineName + "'");
    return Objects.requireNonNull(machine);
  }

  private MachineBuilder change(Variable variable, BiConsumer<Draft, VariableDef> change) {
    Objects.requireNonNull(variable, "variable");
    return edit((draft, root) -> draft.change(variable, each -> change.accept(draft, each)));
  }

  private MachineBuilder bind(String name, Origin.Bound bound) {
    String key = Names.normalize(name);
    return edit((draft, root) -> draft.machine.origin.bindings.put(key, bound));
  }

  @Override
  MachineBuilder self() {
    return this;
  }

  @Override
  StateDef stateIn(Draft draft) {
    return draft.machine.root;
  }
}
