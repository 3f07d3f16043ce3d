package dev.hfsm;

import dev.hfsm.chart.BoolVar;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.IntVar;
import dev.hfsm.chart.ObjectVar;
import dev.hfsm.chart.Selection;
import dev.hfsm.chart.StringVar;
import dev.hfsm.chart.Trigger;
import dev.hfsm.chart.Variable;
import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.chart.internal.StatePaths;
import dev.hfsm.chart.internal.VariableHandle;
import dev.hfsm.internal.definition.Setting;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.definition.VariableDef;
import dev.hfsm.internal.load.Draft;
import dev.hfsm.internal.syntax.Words;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.BatchAction;
import dev.hfsm.runtime.Behavior;
import dev.hfsm.runtime.internal.Binding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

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
    children.remove(Names.normalize(child));
    return edit((draft, state) -> draft.remove(state, child));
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

  /** Declares a {@code float} variable. */
  public final FloatVar floatVar(String name, float initial) {
    return (FloatVar) declare(name, VariableType.FLOAT, variable -> variable.initial = initial);
  }

  /** Declares an {@code int} variable. */
  public final IntVar intVar(String name, int initial) {
    return (IntVar) declare(name, VariableType.INT, variable -> variable.initial = initial);
  }

  /** Declares a {@code bool} variable. */
  public final BoolVar boolVar(String name, boolean initial) {
    return (BoolVar) declare(name, VariableType.BOOL, variable -> variable.initial = initial);
  }

  /** Declares a {@code string} variable. */
  public final StringVar stringVar(String name, String initial) {
    String text = Names.normalize(initial);
    return (StringVar) declare(name, VariableType.STRING, variable -> variable.initial = text);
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
        declare(name, VariableType.TRIGGER, variable -> variable.hold = Setting.java(hold));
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

  private B hook(Hook hook, Piece actions) {
    Text key = Text.java(Words.key(hook));
    return edit(
        (draft, state) ->
            state
                .hooks
                .computeIfAbsent(hook, absent -> new StateDef.Block(key))
                .code()
                .addAll(actions.in(draft)));
  }

  private B handler(Event event, Piece actions) {
    Text key = Text.java(event.name());
    return edit(
        (draft, state) ->
            state
                .handlers
                .computeIfAbsent(key.value(), absent -> new StateDef.Block(key))
                .code()
                .addAll(actions.in(draft)));
  }

  private B behave(Piece behavior) {
    return edit((draft, state) -> state.behaviors.addAll(behavior.in(draft)));
  }
}
