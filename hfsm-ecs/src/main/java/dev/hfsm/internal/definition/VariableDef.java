package dev.hfsm.internal.definition;

import dev.hfsm.chart.VariableType;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A variable as it was written. */
public final class VariableDef {
  public final Text name;
  public final VariableType type;

  /** A Boolean, Integer, Float or String, as the type requires. */
  public @Nullable Object initial;

  public @Nullable Setting<Float> hold;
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
