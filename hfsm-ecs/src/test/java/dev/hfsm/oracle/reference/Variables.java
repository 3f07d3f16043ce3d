package dev.hfsm.oracle.reference;

import dev.hfsm.oracle.reference.Model.Var;
import java.util.Arrays;

/** An entity's variables and triggers. */
public final class Variables {
  private final Interpreter entity;
  private final Object[] values;
  private Object[] resetValues;
  private final boolean[] unseen;
  private final double[] setAt;

  Variables(Interpreter entity) {
    this.entity = entity;
    values = entity.model.variables.values().stream().map(Var::initial).toArray();
    resetValues = values.clone();
    unseen = new boolean[values.length];
    setAt = new double[values.length];
    discardTriggers();
  }

  /** Returns a boxed value; for an {@code entity} variable that entity's number, or null. */
  public Object get(Var variable) {
    int i = variable.index();
    if (variable.from() != null) {
      entity.count("from:");
      Object value = entity.game.field(entity, variable.from());
      return value == null ? variable.initial() : value;
    }
    if (variable.isTrigger()) {
      return unseen[i] || !Evaluator.reached(entity.clock - setAt[i], variable.hold());
    }
    return variable.type().equals("entity")
            && values[i] instanceof Integer number
            && entity.crowd.deleted.contains(number)
        ? null
        : values[i];
  }

  public void set(Var variable, Object value) {
    boolean widen = variable.type().equals("float") && value instanceof Integer;
    values[variable.index()] = widen ? Float.valueOf((Integer) value) : value;
  }

  void trigger(Var trigger) {
    unseen[trigger.index()] = true;
    setAt[trigger.index()] = entity.clock;
  }

  void polledPassHasChosen() {
    Arrays.fill(unseen, false);
  }

  /** Clears the buffered triggers that a chosen transition mentions. */
  void useUp(Arc arc) {
    for (String word : arc.words) {
      Var variable = entity.model.variables.get(word);
      if (variable != null && variable.hold() > 0) {
        entity.count("hold:");
        clear(variable);
      }
    }
  }

  void discardTriggers() {
    entity.model.variables.values().forEach(this::clear);
  }

  void keepAsResetValues() {
    resetValues = values.clone();
  }

  void reset(Node state) {
    for (Var variable : state.variables) {
      values[variable.index()] = resetValues[variable.index()];
    }
  }

  private void clear(Var variable) {
    unseen[variable.index()] = false;
    setAt[variable.index()] = Double.NEGATIVE_INFINITY;
  }
}
