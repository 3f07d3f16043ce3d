package dev.hfsm.table.internal;

import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.VariableNode;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A field variable. The game's component has the only copy, so nothing is stored. */
public final class FieldValues extends BandedValues {
  /** What an entity without the component has. */
  public final double absent;

  public final boolean isFloat;

  /** Gives an entity's value. The copy of a table, which no one reads, has none. */
  public IntToDoubleFunction source;

  private final VariableNode variable;
  private final IntColumn entities;

  FieldValues(Watchlist sleep, IntColumn entities, VariableNode variable) {
    super(sleep);
    this.variable = variable;
    this.entities = entities;
    Object initial = variable.spec.initial();
    absent =
        initial instanceof Number number
            ? number.doubleValue()
            : Boolean.TRUE.equals(initial) ? 1 : 0;
    isFloat = variable.spec.type() == VariableType.FLOAT;
    source = entity -> absent;
  }

  private double read(int row) {
    return source.applyAsDouble(entities.get(row));
  }

  @Override
  public float real(int row) {
    return (float) read(row);
  }

  @Override
  public int whole(int row) {
    return (int) read(row);
  }

  @Override
  public boolean flag(int row) {
    return whole(row) != 0;
  }

  @Override
  public int rank(int row) {
    return Band.rank(read(row), isFloat);
  }

  @Override
  public Object boxed(int row) {
    if (isFloat) {
      return real(row);
    }
    return variable.spec.type() == VariableType.BOOL ? (Object) flag(row) : (Object) whole(row);
  }

  @Override
  public void setBoxed(int row, @Nullable Object value) {
    throw misused();
  }

  @Override
  RuntimeException misused() {
    return variable.chart.error(
        "the variable '"
            + variable.spec.name()
            + "' is read from "
            + variable.spec.from()
            + ", so it cannot be set. Write to the component instead.");
  }

  @Override
  public void keep(int row) {}

  @Override
  public void reset(int row) {}
}
