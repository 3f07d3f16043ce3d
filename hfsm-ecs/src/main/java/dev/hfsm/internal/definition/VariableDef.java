package dev.hfsm.internal.definition;

import dev.hfsm.chart.VariableType;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A variable as it was written. */
public final class VariableDef {
  public final Text name;
  public final VariableType type;

  /** A literal is of the variable's type. */
  public @Nullable Fixed initial;

  public @Nullable Setting<Fixed> hold;
  public Code.@Nullable Source from;
  public boolean isTransient;
  public String comment = "";
  public @Nullable Supplier<?> factory;

  /** Whether its type was wrong and has been reported, so that its uses cannot be checked. */
  public boolean damaged;

  public VariableDef(Text name, VariableType type) {
    this.name = name;
    this.type = type;
  }
}
