package dev.hfsm;

import com.artemis.Component;
import dev.hfsm.chart.BoolVar;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.IntVar;
import dev.hfsm.chart.ObjectVar;
import dev.hfsm.chart.Resume;
import dev.hfsm.chart.Selection;
import dev.hfsm.chart.StringVar;
import dev.hfsm.chart.Trigger;
import dev.hfsm.chart.Variable;
import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.chart.internal.StatePaths;
import dev.hfsm.chart.internal.VariableHandle;
import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.definition.Fixed;
import dev.hfsm.internal.definition.Setting;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.definition.VariableDef;
import dev.hfsm.internal.load.Draft;
import dev.hfsm.internal.syntax.Words;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.BatchAction;
import dev.hfsm.runtime.Behavior;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.Task;
import dev.hfsm.runtime.internal.Binding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What the root and a state have in common: children, variables, hooks, handlers and labels.
 *
 * <p>Builders only take notes: every mistake is reported by {@link MachineBuilder#build}. Text is
 * in the expression language of machine files. Actions run in the order in which they were added. A
 * builder belongs to one thread.
 *
 * <p>Declaring a variable again, with the same type, gives an equal handle and replaces its
 * default.
 *
 * @param <B> the builder's own class, which its methods return
 */
public abstract sealed class BaseBuilder<B extends BaseBuilder<B>>
    permits MachineBuilder, StateBuilder {
  final String machineName;
  final List<Consumer<Draft>> edits;

  private final String path;
  private final Map<String, StateBuilder> children = new HashMap<>();

  BaseBuilder(String machineName, String path, List<Consumer<Draft>> edits) {
    this.machineName = machineName;
    this.path = path;
    this.edits = edits;
  }

  /**
   * Returns the child of a name, which is added after the others if there is none. It never
   * searches deeper: reach a nested state through its parents.
   */
  public final StateBuilder state(String name) {
    Text text = Text.java(name);
    return children.computeIfAbsent(
        text.value(),
        key -> {
          StateBuilder child = new StateBuilder(machineName, StatePaths.join(path, key), edits);
          edit((draft, state) -> draft.assign(child, state.child(text)));
          return child;
        });
  }

  /**
   * Removes a child, and with it the transitions to it or into it and its place in {@code initial}
   * and {@code blocks}. An expression that still names it is an error.
   */
  public final B remove(String child) {
    Text name = Text.java(child);
    children.remove(name.value());
    return edit((draft, state) -> draft.remove(state, name));
  }

  /** Puts an empty state in the place of a child, and returns it. The transitions to it stay. */
  public final StateBuilder replace(String child) {
    Text name = Text.java(child);
    children.remove(name.value());
    edit((draft, state) -> draft.replace(state, name));
    return state(child);
  }

  /** Names the entry state, which is otherwise the first child. */
  public final B initial(String child) {
    Text name = Text.java(child);
    return edit((draft, state) -> state.initial = draft.machine.source(name));
  }

  /** Sets how the child to enter is picked by the children's weights. */
  public final B select(Selection selection) {
    Setting<Selection> setting = Setting.java(selection);
    return edit((draft, state) -> state.select = setting);
  }

  /** Returns the list of transitions that apply to whichever child is current. */
  public final Transitions any() {
    return new TransitionList(this, true);
  }

  /** Declares a constant, or gives it another value. Those worked out from it follow. */
  public final B constant(String name, float value) {
    return constant(name, draft -> new Fixed.Literal(value));
  }

  /** Does the same with a whole number. */
  public final B constant(String name, int value) {
    return constant(name, draft -> new Fixed.Literal(value));
  }

  /** Does the same with a bool. */
  public final B constant(String name, boolean value) {
    return constant(name, draft -> new Fixed.Literal(value));
  }

  /**
   * Does the same with a value as a file has it: {@code range * 2}, {@code clang} or {@code 'a b'}.
   */
  public final B constant(String name, String value) {
    Objects.requireNonNull(value, "value");
    return constant(name, draft -> draft.formula(value));
  }

  /** Declares a {@code float} variable. */
  public final FloatVar floatVar(String name, float initial) {
    return (FloatVar)
        declare(
            name, VariableType.FLOAT, variable -> variable.initial = new Fixed.Literal(initial));
  }

  /** Declares an {@code int} variable. */
  public final IntVar intVar(String name, int initial) {
    return (IntVar)
        declare(name, VariableType.INT, variable -> variable.initial = new Fixed.Literal(initial));
  }

  /** Declares a {@code bool} variable. */
  public final BoolVar boolVar(String name, boolean initial) {
    return (BoolVar)
        declare(name, VariableType.BOOL, variable -> variable.initial = new Fixed.Literal(initial));
  }

  /** Declares a {@code string} variable. */
  public final StringVar stringVar(String name, String initial) {
    String text = Names.normalize(initial);
    return (StringVar)
        declare(name, VariableType.STRING, variable -> variable.initial = new Fixed.Literal(text));
  }

  /** Declares an {@code entity} variable, which starts as none. */
  public final EntityVar entityVar(String name) {
    return (EntityVar) declare(name, VariableType.ENTITY, variable -> {});
  }

  /** Declares an {@code object} variable, which starts as none unless it is given a factory. */
  public final <T> ObjectVar<T> objectVar(String name, Class<T> valueClass) {
    declare(name, VariableType.OBJECT, variable -> {});
    return new VariableHandle.OfObject<>(
        machineName, path, name, Objects.requireNonNull(valueClass, "valueClass"));
  }

  /** Declares a trigger, which one polled pass sees. */
  public final Trigger trigger(String name) {
    return (Trigger) declare(name, VariableType.TRIGGER, variable -> {});
  }

  /**
   * Declares a trigger that stays set for some seconds, or until a transition that reads it is
   * taken.
   */
  public final Trigger trigger(String name, float hold) {
    return (Trigger)
        declare(
            name,
            VariableType.TRIGGER,
            variable -> variable.hold = Setting.java(new Fixed.Literal(hold)));
  }

  /** Adds actions that run once for each entity, at its first start. */
  public final B onInit(String... actions) {
    return hook(Hook.INIT, Piece.of(actions));
  }

  /** Adds Java that runs once for each entity, at its first start. */
  public final B onInit(Action action) {
    return hook(Hook.INIT, Piece.ofAction(action));
  }

  /** Adds actions that run when the state is entered. */
  public final B onEnter(String... actions) {
    return hook(Hook.ENTER, Piece.of(actions));
  }

  /** Adds Java that runs when the state is entered. */
  public final B onEnter(Action action) {
    return hook(Hook.ENTER, Piece.ofAction(action));
  }

  /** Adds actions that run when the state is exited. */
  public final B onExit(String... actions) {
    return hook(Hook.EXIT, Piece.of(actions));
  }

  /** Adds Java that runs when the state is exited. */
  public final B onExit(Action action) {
    return hook(Hook.EXIT, Piece.ofAction(action));
  }

  /** Adds actions that run when the state is paused. */
  public final B onPause(String... actions) {
    return hook(Hook.PAUSE, Piece.of(actions));
  }

  /** Adds Java that runs when the state is paused. */
  public final B onPause(Action action) {
    return hook(Hook.PAUSE, Piece.ofAction(action));
  }

  /** Adds actions that run when the state is resumed. */
  public final B onResume(String... actions) {
    return hook(Hook.RESUME, Piece.of(actions));
  }

  /** Adds Java that runs when the state is resumed. */
  public final B onResume(Action action) {
    return hook(Hook.RESUME, Piece.ofAction(action));
  }

  /** Adds actions that run in each frame. */
  public final B onUpdate(String... actions) {
    return hook(Hook.UPDATE, Piece.of(actions));
  }

  /** Adds Java that runs in each frame. */
  public final B onUpdate(Action action) {
    return hook(Hook.UPDATE, Piece.ofAction(action));
  }

  /** Adds actions that run in each physics step. */
  public final B onPhysicsUpdate(String... actions) {
    return hook(Hook.PHYSICS_UPDATE, Piece.of(actions));
  }

  /** Adds Java that runs in each physics step. */
  public final B onPhysicsUpdate(Action action) {
    return hook(Hook.PHYSICS_UPDATE, Piece.ofAction(action));
  }

  /** Adds actions that run in each frame, after all updates. */
  public final B onLateUpdate(String... actions) {
    return hook(Hook.LATE_UPDATE, Piece.of(actions));
  }

  /** Adds Java that runs in each frame, after all updates. */
  public final B onLateUpdate(Action action) {
    return hook(Hook.LATE_UPDATE, Piece.ofAction(action));
  }

  /** Adds an action to a hook, which in the three update hooks gets all entities in one call. */
  public final B batch(Hook hook, BatchAction action) {
    return hook(
        hook, Piece.java(new Binding.OfBatchAction(Objects.requireNonNull(action, "action"))));
  }

  /** Adds an {@code if} to a hook. */
  public final B conditional(Hook hook, Conditional conditional) {
    return hook(hook, conditional::code);
  }

  /** Adds an {@code if} that runs when an event reaches this state. */
  public final B handle(Event event, Conditional conditional) {
    return handler(event, conditional::code);
  }

  /** Adds actions that run when an event reaches this state. */
  public final B handle(Event event, String... actions) {
    return handler(event, Piece.of(actions));
  }

  /** Adds an action in Java that runs when an event reaches this state. */
  public final B handle(Event event, Action action) {
    return handler(event, Piece.ofAction(action));
  }

  /**
   * Returns the label of a name, which is added if there is none. {@code default} starts by itself.
   */
  public final LabelBuilder label(String name) {
    return new LabelBuilder(this, name).run();
  }

  /** Adds a behaviour that takes no arguments. */
  public final B behavior(Class<? extends Behavior> type) {
    return behave(Piece.java(new Binding.OfBehavior(Objects.requireNonNull(type, "type"))));
  }

  /** Adds a behaviour by its bound name, with arguments if it takes any: {@code gravity(9.8)}. */
  public final B behavior(String call) {
    return behave(Piece.of(call));
  }

  /** Adds tags, which an entity has while the state is active. */
  public final B tags(String... names) {
    List<Text> tags = Stream.of(names).map(Text::java).toList();
    return edit((draft, state) -> state.tags.addAll(tags));
  }

  /** Adds a component, which an entity has while the state is active. */
  public final B component(Class<? extends Component> type) {
    return listComponents(
        Piece.java(new Binding.OfComponent(Objects.requireNonNull(type, "type"))));
  }

  /** Adds components by the names that a {@link Vocabulary} gives them. */
  public final B components(String... names) {
    return listComponents(Piece.of(names));
  }

  /** Adds events that are kept for later while the state is active. */
  public final B defer(Event... events) {
    List<Text> names = Stream.of(events).map(event -> Text.java(event.name())).toList();
    return edit((draft, state) -> state.defer.addAll(names));
  }

  /** Sets its task by the bound name, with arguments if it takes any: {@code findPath(2)}. */
  public final B task(String call) {
    return set(Piece.of(call), (state, code) -> state.task = code);
  }

  /** Sets a task that takes no arguments. */
  public final B task(Task task) {
    return set(
        Piece.java(new Binding.OfTask(Objects.requireNonNull(task, "task"))),
        (state, code) -> state.task = code);
  }

  /** Sets the condition under which {@code succeeded()} holds without an outcome. */
  public final B succeedWhen(String condition) {
    return set(Piece.of(condition), (state, code) -> state.succeedWhen = code);
  }

  /** Does the same with a condition in Java. */
  public final B succeedWhen(Condition condition) {
    return set(Piece.ofCondition(condition), (state, code) -> state.succeedWhen = code);
  }

  /** Sets the condition under which {@code failed()} holds without an outcome. */
  public final B failWhen(String condition) {
    return set(Piece.of(condition), (state, code) -> state.failWhen = code);
  }

  /** Does the same with a condition in Java. */
  public final B failWhen(Condition condition) {
    return set(Piece.ofCondition(condition), (state, code) -> state.failWhen = code);
  }

  /** Sets whether the FSM that finishes through this state has failed. */
  public final B fails(boolean fails) {
    return edit((draft, state) -> state.fails = Setting.java(fails));
  }

  /** Sets whether its children go on or start over after a pause. */
  public final B onResume(Resume resume) {
    Setting<Resume> setting = Setting.java(resume);
    return edit((draft, state) -> state.onResume = setting);
  }

  /** Sets the text that diagrams and the editor show. */
  public final B comment(String text) {
    String comment = Names.normalize(text);
    return edit((draft, state) -> state.comment = comment);
  }

  abstract B self();

  abstract StateDef stateIn(Draft draft);

  final B edit(BiConsumer<Draft, StateDef> change) {
    edits.add(draft -> change.accept(draft, stateIn(draft)));
    return self();
  }

  private Variable declare(String name, VariableType type, Consumer<VariableDef> details) {
    Variable handle = VariableHandle.of(machineName, path, name, type);
    edit((draft, state) -> details.accept(draft.declare(state, name, type)));
    return handle;
  }

  private B constant(String name, Function<Draft, Fixed> value) {
    Text text = Text.java(name);
    return edit((draft, state) -> state.constant(text, value.apply(draft), draft.machine.origin));
  }

  private B set(Piece code, BiConsumer<StateDef, Code> setter) {
    return edit((draft, state) -> setter.accept(state, code.in(draft).get(0)));
  }

  private B listComponents(Piece components) {
    return edit((draft, state) -> state.components.addAll(components.in(draft)));
  }

  private B hook(Hook hook, Piece actions) {
    Text key = Text.java(Words.key(hook));
    return edit((draft, state) -> state.hook(hook, key).addAll(actions.in(draft)));
  }

  private B handler(Event event, Piece actions) {
    Text key = Text.java(event.name());
    return edit((draft, state) -> state.handler(key).addAll(actions.in(draft)));
  }

  private B behave(Piece behavior) {
    return edit((draft, state) -> state.behaviors.addAll(behavior.in(draft)));
  }
}
