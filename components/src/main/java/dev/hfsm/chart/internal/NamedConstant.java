package dev.hfsm.chart.internal;

import java.util.Locale;

/** A constant as the game reads it. Asking for another type than its own throws. */
public record NamedConstant(StateNode state, String name, Expr.Constant constant) {
  /** A whole number serves too. */
  public float floatValue() {
    return constant.value() instanceof Float value
        ? value
        : as(Number.class, ValueType.FLOAT).floatValue();
  }

  public int intValue() {
    return as(Integer.class, ValueType.INT);
  }

  public boolean boolValue() {
    return as(Boolean.class, ValueType.BOOL);
  }

  public String stringValue() {
    return as(String.class, ValueType.STRING);
  }

  private <T> T as(Class<T> wanted, ValueType type) {
    Object value = constant.value();
    if (value == null || !wanted.isInstance(value)) {
      throw state.chart.error(
          String.format(
              "the constant '%s' has the type %s, not %s. Read it with %2$sConstant, or change its value.",
              name, word(constant.type()), word(type)));
    }
    return wanted.cast(value);
  }

  private static String word(ValueType type) {
    return type.name().toLowerCase(Locale.ROOT);
  }
}
