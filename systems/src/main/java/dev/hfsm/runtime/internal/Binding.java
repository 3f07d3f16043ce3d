package dev.hfsm.runtime.internal;

import com.artemis.Component;
import com.artemis.World;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.BatchAction;
import dev.hfsm.runtime.BatchCondition;
import dev.hfsm.runtime.Behavior;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.Measure;
import dev.hfsm.runtime.Task;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The game's code behind a name. The checker has matched its uses to what it takes and gives. */
public sealed interface Binding {
  /** Returns the binding that serves one world, which is never {@link Injected}. */
  default Binding in(World world) {
    return this;
  }

  /** Serves a call as an action. */
  record OfAction(Action action) implements Binding {}

  /** Serves a call as an action; its arguments are constants. */
  record OfBatchAction(BatchAction action) implements Binding {}

  /** Serves a call that gives a bool. */
  record OfCondition(Condition condition) implements Binding {}

  /** Serves a call that gives a bool; its arguments are constants. */
  record OfBatchCondition(BatchCondition condition) implements Binding {}

  /** Serves a call that gives a float. */
  record OfMeasure(Measure measure) implements Binding {}

  /** Serves an entry of a state's behaviours. */
  record OfBehavior(Class<? extends Behavior> type) implements Binding {}

  /** Serves a state's task. */
  record OfTask(Task task) implements Binding {}

  /** Serves a state's task. The value is stored on the world's thread, if the ticket is open. */
  record OfFuture<T>(Function<Agent, CompletableFuture<T>> start, BiConsumer<Agent, T> store)
      implements Binding {}

  /** Serves an entry of a state's components. */
  record OfComponent(Class<? extends Component> type) implements Binding {}

  /** Serves the {@code from} of a variable. */
  record OfField(FieldReader reader) implements Binding {}

  /**
   * Code that needs the systems and mappers of a world, which must have been built.
   *
   * @param kind the class of what {@code inject} gives
   */
  record Injected(Class<? extends Binding> kind, Function<World, Binding> inject)
      implements Binding {
    @Override
    public Binding in(World world) {
      return inject.apply(world);
    }
  }

  /** Serves every use of a name, for running a chart without its game. */
  record OfStub(Stub stub) implements Binding {}

  /** Stands in for the game's code. As a behaviour it does nothing. */
  interface Stub {
    /** Acts. The arguments are Float, Integer (entities too), Boolean or String. */
    void run(int entity, String name, List<Object> arguments);

    /** Answers with a number; as a bool, all but 0 is true. */
    float answer(int entity, String name, List<Object> arguments);

    /** Hears that a task starts. */
    default void startTask(int entity, String name, List<Object> arguments, long ticket) {}

    /** Hears that a task is cancelled. */
    default void cancelTask(int entity, String name, long ticket) {}

    /** Hears that the entity must have a component, which it may have already. */
    default void addComponent(int entity, String name) {}

    /** Hears that the entity must lack a component, which it may lack already. */
    default void removeComponent(int entity, String name) {}
  }
}
