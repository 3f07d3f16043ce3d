package dev.hfsm.runtime.internal;

import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.BatchAction;
import dev.hfsm.runtime.BatchCondition;
import dev.hfsm.runtime.Behavior;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.Measure;
import java.util.List;

/** The game's code behind a name. The checker has matched its uses to what it takes and gives. */
public sealed interface Binding {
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

  /** Serves every use of a name, for running a chart without its game. */
  record OfStub(Stub stub) implements Binding {}

  /** Stands in for the game's code. As a behaviour it does nothing. */
  interface Stub {
    /** Acts. The arguments are Float, Integer (entities too), Boolean or String. */
    void run(int entity, String name, List<Object> arguments);

    /** Answers with a number; as a bool, all but 0 is true. */
    float answer(int entity, String name, List<Object> arguments);
  }
}
