package dev.hfsm;

import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Condition;

/** A label that is being written. Each method adds steps at its end. */
public final class LabelBuilder {
  private final BaseBuilder<?> owner;
  private final Text name;

  LabelBuilder(BaseBuilder<?> owner, String name) {
    this.owner = owner;
    this.name = Text.java(name);
  }

  /** Adds steps as a file has them: actions, {@code wait(...)} and {@code waitUntil(...)}. */
  public LabelBuilder run(String... steps) {
    return add(Piece.of(steps));
  }

  /** Adds an action in Java. */
  public LabelBuilder run(Action action) {
    return add(Piece.ofAction(action));
  }

  /** Adds an {@code if}, which is one step and can neither wait nor make a request. */
  public LabelBuilder run(Conditional conditional) {
    return add(conditional::code);
  }

  /** Adds a wait of some seconds on the state's timer. */
  public LabelBuilder waitFor(float seconds) {
    return run("wait(" + seconds + ")");
  }

  /** Adds a wait for a condition in Java, which is tested at once and then at each update. */
  public LabelBuilder waitUntil(Condition condition) {
    return add(Piece.ofCondition(condition));
  }

  private LabelBuilder add(Piece steps) {
    owner.edit(
        (draft, state) ->
            state
                .labels
                .computeIfAbsent(name.value(), key -> new StateDef.Block(name))
                .code()
                .addAll(steps.in(draft)));
    return this;
  }
}
