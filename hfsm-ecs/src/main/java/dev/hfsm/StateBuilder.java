package dev.hfsm;

import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.chart.History;
import dev.hfsm.chart.StateType;
import dev.hfsm.internal.definition.Setting;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.load.Draft;
import dev.hfsm.internal.load.Recipe;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Measure;
import dev.hfsm.runtime.internal.Binding;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** A state that is being written. Its transitions have priority in the order of their calls. */
public final class StateBuilder extends BaseBuilder<StateBuilder> implements Transitions {
  StateBuilder(String machineName, String path, List<Consumer<Draft>> edits) {
    super(machineName, path, edits);
  }

  @Override
  public TransitionBuilder to(String state) {
    return new TransitionList(this, false).to(state);
  }

  @Override
  public TransitionBuilder push(String state) {
    return new TransitionList(this, false).push(state);
  }

  @Override
  public TransitionBuilder pop() {
    return new TransitionList(this, false).pop();
  }

  /** Makes it an exit state, a parallel state, a choice, a sequence or a fallback. */
  public StateBuilder type(StateType type) {
    Setting<StateType> setting = Setting.java(type);
    return edit((draft, state) -> state.type = setting);
  }

  /** Moves it to just before a sibling. */
  public StateBuilder before(String sibling) {
    Text name = Text.java(sibling);
    return edit(
        (draft, state) ->
            Draft.moveBefore(
                Objects.requireNonNull(state.parent), Map.of(state, name), draft.problems));
  }

  /** Sets whether it returns to the child that it remembers. */
  public StateBuilder history(History history) {
    Setting<History> setting = Setting.java(history);
    return edit((draft, state) -> state.history = setting);
  }

  /** Sets whether entering it resets its variables, as it does by default. */
  public StateBuilder resetVariables(boolean reset) {
    return edit((draft, state) -> state.resetVariables = Setting.java(reset));
  }

  /** Sets whether entering it also resets its FSM's designations and its children's variables. */
  public StateBuilder resetNested(boolean reset) {
    return edit((draft, state) -> state.resetNested = Setting.java(reset));
  }

  /** Adds siblings that can neither replace nor pause this state. */
  public StateBuilder blocks(String... siblings) {
    List<String> names = List.of(siblings);
    return edit((draft, state) -> names.forEach(name -> state.blocks.add(draft.source(name))));
  }

  /** Sets what it plays when it is entered or resumed. */
  public StateBuilder animation(AnimationSettings animation) {
    Setting<AnimationSettings> setting = Setting.java(animation);
    return edit((draft, state) -> state.animation = setting);
  }

  /** Sets its weight for the parent's {@link #select}, as a number or bool of that parent. */
  public StateBuilder weight(String expression) {
    return weigh(Piece.of(expression));
  }

  /** Sets its weight for the parent's {@link #select}, in Java. */
  public StateBuilder weight(Measure measure) {
    return weigh(Piece.java(new Binding.OfMeasure(Objects.requireNonNull(measure, "measure"))));
  }

  private StateBuilder weigh(Piece weight) {
    return edit((draft, state) -> state.weight = weight.in(draft).get(0));
  }

  /** Holds back transitions that would exit it until a condition holds. */
  public StateBuilder leaveWhen(String condition) {
    return holdUntil(Piece.of(condition));
  }

  /** Holds back transitions that would exit it until a condition in Java holds. */
  public StateBuilder leaveWhen(Condition condition) {
    return holdUntil(Piece.ofCondition(condition));
  }

  private StateBuilder holdUntil(Piece condition) {
    return edit((draft, state) -> state.leaveWhen = condition.in(draft).get(0));
  }

  /**
   * Makes this state stand for the root of another machine: it gets a copy of that root's children,
   * variables, hooks and lists. The copy keeps its own bindings, and its references stay inside it.
   * Its events join this machine's, whose {@code process} and {@code priority} apply to it.
   */
  public StateBuilder subtree(Machine machine) {
    Recipe recipe = Recipe.of(machine);
    return edit((draft, state) -> draft.graft(state, recipe));
  }

  @Override
  StateBuilder self() {
    return this;
  }

  @Override
  StateDef stateIn(Draft draft) {
    return draft.state(this);
  }
}
