package dev.hfsm;

import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.load.Draft;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.internal.Binding;
import java.util.List;
import java.util.Objects;

/** Text or Java that a builder was given, which becomes code in each draft of the machine. */
interface Piece {
  List<Code> in(Draft draft);

  static Piece of(String... texts) {
    List<String> copy = List.of(texts);
    return draft -> copy.stream().<Code>map(draft::source).toList();
  }

  static Piece ofAction(Action action) {
    return java(new Binding.OfAction(Objects.requireNonNull(action, "action")));
  }

  static Piece ofCondition(Condition condition) {
    return java(new Binding.OfCondition(Objects.requireNonNull(condition, "condition")));
  }

  static Piece java(Binding binding) {
    return draft -> List.of(draft.machine.java(binding));
  }
}
