package dev.hfsm;

import dev.hfsm.internal.definition.Origin;
import dev.hfsm.internal.definition.Word;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.BatchAction;
import dev.hfsm.runtime.BatchCondition;
import dev.hfsm.runtime.Behavior;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.Measure;
import dev.hfsm.runtime.Parameter;
import dev.hfsm.runtime.Task;
import dev.hfsm.runtime.internal.Binding;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Pairs each kind of the game's code with what the checker must know of it. */
final class Bounds {
  private Bounds() {}

  static Origin.Bound ofAction(Action action, Parameter... parameters) {
    return new Origin.Bound(
        new Binding.OfAction(Objects.requireNonNull(action, "action")),
        Word.of(Word.Kind.ACTION, parameters));
  }

  static Origin.Bound ofBatchAction(BatchAction action, Parameter... parameters) {
    return new Origin.Bound(
        new Binding.OfBatchAction(Objects.requireNonNull(action, "action")),
        Word.of(Word.Kind.ACTION, parameters).asBatch());
  }

  static Origin.Bound ofCondition(Condition condition, Parameter... parameters) {
    return new Origin.Bound(
        new Binding.OfCondition(Objects.requireNonNull(condition, "condition")),
        Word.of(Word.Kind.CONDITION, parameters));
  }

  static Origin.Bound ofBatchCondition(BatchCondition condition, Parameter... parameters) {
    return new Origin.Bound(
        new Binding.OfBatchCondition(Objects.requireNonNull(condition, "condition")),
        Word.of(Word.Kind.CONDITION, parameters).asBatch());
  }

  static Origin.Bound ofMeasure(Measure measure, Parameter... parameters) {
    return new Origin.Bound(
        new Binding.OfMeasure(Objects.requireNonNull(measure, "measure")),
        Word.of(Word.Kind.MEASURE, parameters));
  }

  static Origin.Bound ofBehavior(Class<? extends Behavior> type, Parameter... parameters) {
    return new Origin.Bound(
        new Binding.OfBehavior(Objects.requireNonNull(type, "type")),
        Word.of(Word.Kind.BEHAVIOR, parameters));
  }

  static Origin.Bound ofTask(Task task, Parameter... parameters) {
    return new Origin.Bound(
        new Binding.OfTask(Objects.requireNonNull(task, "task")),
        Word.of(Word.Kind.TASK, parameters));
  }

  static <T> Origin.Bound ofFuture(
      Function<Agent, CompletableFuture<T>> start,
      BiConsumer<Agent, T> store,
      Parameter... parameters) {
    return new Origin.Bound(
        new Binding.OfFuture<>(
            Objects.requireNonNull(start, "start"), Objects.requireNonNull(store, "store")),
        Word.of(Word.Kind.TASK, parameters));
  }
}
