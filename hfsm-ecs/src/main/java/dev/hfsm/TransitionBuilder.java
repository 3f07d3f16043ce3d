package dev.hfsm;

import dev.hfsm.chart.Event;
import dev.hfsm.chart.History;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.internal.definition.Fixed;
import dev.hfsm.internal.definition.Setting;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.definition.TransitionDef;
import dev.hfsm.internal.load.Draft;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.BatchCondition;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.internal.Binding;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A transition that is being written. It needs a condition or an event. {@link #to}, {@link #push}
 * and {@link #pop} start the next transition of the same list.
 */
public final class TransitionBuilder implements Transitions {
  private final TransitionList list;
  private final List<Consumer<Draft>> edits;

  TransitionBuilder(TransitionList list, List<Consumer<Draft>> edits) {
    this.list = list;
    this.edits = edits;
  }

  /**
   * Adds a condition; all must hold. An expression is the fastest kind, and lets entities sleep.
   */
  public TransitionBuilder when(String condition) {
    return require(Piece.of(condition));
  }

  /** Adds a condition in Java, called for each entity that the earlier ones leave. */
  public TransitionBuilder when(Condition condition) {
    return require(Piece.ofCondition(condition));
  }

  /** The same as {@link #when(String)}, for Kotlin. */
  public TransitionBuilder whenever(String condition) {
    return when(condition);
  }

  /** The same as {@link #when(Condition)}, for Kotlin. */
  public TransitionBuilder whenever(Condition condition) {
    return when(condition);
  }

  /** Adds a condition in Java, called once for many entities. */
  public TransitionBuilder whenBatch(BatchCondition condition) {
    return require(
        Piece.java(new Binding.OfBatchCondition(Objects.requireNonNull(condition, "condition"))));
  }

  /** Adds the condition that the source has been active for some seconds. */
  public TransitionBuilder after(float seconds) {
    return when("after(" + seconds + ")");
  }

  /** Makes it an event transition. */
  public TransitionBuilder on(Event event) {
    return on(List.of(event));
  }

  /** Makes it stand for one transition for each event, in their order. */
  public TransitionBuilder on(Event first, Event second, Event... more) {
    return on(Stream.concat(Stream.of(first, second), Stream.of(more)).toList());
  }

  private TransitionBuilder on(List<Event> events) {
    List<Text> names = events.stream().map(event -> Text.java(event.name())).toList();
    return edit(transition -> transition.events = names);
  }

  /** Adds actions that run between the exits and the entries: a file's {@code do}. */
  public TransitionBuilder run(String... actions) {
    return act(Piece.of(actions));
  }

  /** Adds an action in Java that runs between the exits and the entries. */
  public TransitionBuilder run(Action action) {
    return act(Piece.ofAction(action));
  }

  /** Adds an {@code if} that runs between the exits and the entries. */
  public TransitionBuilder run(Conditional conditional) {
    return act(conditional::code);
  }

  /**
   * Puts it before those that its list has from a base, a subtree or earlier calls without this.
   */
  public TransitionBuilder first() {
    list.moveFirst(this);
    return this;
  }

  /** Names the label with which the target starts. */
  public TransitionBuilder label(String name) {
    Text label = Text.java(name);
    return edit(transition -> transition.label = label);
  }

  /** Overrides the target's own history setting. */
  public TransitionBuilder history(History history) {
    Setting<History> setting = Setting.java(history);
    return edit(transition -> transition.history = setting);
  }

  /** In an {@code any} list, lets it be taken while its target is active. */
  public TransitionBuilder reenter() {
    return edit(transition -> transition.reenter = Setting.java(true));
  }

  /** Exits the paused states of its scope as well. Only for a transition made by {@link #to}. */
  public TransitionBuilder clear() {
    return edit(transition -> transition.clear = Setting.java(true));
  }

  /** Goes at once, whatever the {@code leaveWhen} of the states that it exits. */
  public TransitionBuilder force() {
    return edit(transition -> transition.force = Setting.java(true));
  }

  /** Evaluates a polled condition only this often, spread evenly over the entities. */
  public TransitionBuilder every(float seconds) {
    return edit(transition -> transition.every = Setting.java(new Fixed.Literal(seconds)));
  }

  /** Does the same for the seconds of a constant. */
  public TransitionBuilder every(String constant) {
    Objects.requireNonNull(constant, "constant");
    edits.add(draft -> draft.transition(this).every = Setting.java(draft.formula(constant)));
    return this;
  }

  /**
   * Passes the overshoot of its one {@code after} on to the timers of the states that it enters.
   */
  public TransitionBuilder carry() {
    return edit(transition -> transition.carry = Setting.java(true));
  }

  /** Sets the text that diagrams and the editor show. */
  public TransitionBuilder comment(String text) {
    String comment = Names.normalize(text);
    return edit(transition -> transition.comment = comment);
  }

  @Override
  public TransitionBuilder to(String state) {
    return list.to(state);
  }

  @Override
  public TransitionBuilder push(String state) {
    return list.push(state);
  }

  @Override
  public TransitionBuilder pop() {
    return list.pop();
  }

  private TransitionBuilder require(Piece condition) {
    edits.add(draft -> draft.transition(this).when.addAll(condition.in(draft)));
    return this;
  }

  private TransitionBuilder act(Piece actions) {
    edits.add(draft -> draft.transition(this).actions.addAll(actions.in(draft)));
    return this;
  }

  private TransitionBuilder edit(Consumer<TransitionDef> change) {
    edits.add(draft -> change.accept(draft.transition(this)));
    return this;
  }
}
