package dev.hfsm.editor.internal.debug;

import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.editor.internal.Shown;
import dev.hfsm.table.internal.Table;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Logs how the variables of one row change, by comparing them with what they were. */
final class VariableLog {
  private final Table table;
  private final int row;
  private final Log log;
  private final @Nullable Object[] values;
  private final Shown[] shown;

  /** Those that were set from the page, and that the machine has not had a frame with. */
  private final BitSet edited = new BitSet();

  VariableLog(Table table, int row, Log log) {
    this.table = table;
    this.row = row;
    this.log = log;
    values = new Object[table.chart.variables.length];
    shown = new Shown[values.length];
    for (VariableNode variable : table.chart.variables) {
      remember(variable, read(variable));
    }
  }

  /** Returns a variable's value, or says what the game's getter of a field threw. */
  @Nullable Object read(VariableNode variable) {
    try {
      return table.values[variable.index].boxed(row);
    } catch (RuntimeException fromAGetter) {
      return "throws " + Shown.describe(fromAGetter);
    }
  }

  void sample() {
    for (VariableNode variable : table.chart.variables) {
      sample(variable, read(variable));
    }
  }

  /** Logs that a variable has just been set from the page. */
  void noteEdit(VariableNode variable) {
    Shown before = remember(variable, read(variable));
    log.add(Log.Kind.EDIT, nameOf(variable), List.of(before, shown[variable.index]), List.of());
    edited.set(variable.index);
  }

  /** From here on a change is no longer the loss of an edit. */
  void forgetEdits() {
    edited.clear();
  }

  @SuppressWarnings("ReferenceEquality") // The game's objects are not asked whether they are equal.
  private void sample(VariableNode variable, @Nullable Object value) {
    VariableType type = variable.spec.type();
    Object old = values[variable.index];
    if (type == VariableType.OBJECT ? old == value : Objects.equals(old, value)) {
      return;
    }
    Shown before = remember(variable, value);
    Shown after = shown[variable.index];
    if (edited.get(variable.index)) {
      edited.clear(variable.index);
      log.add(Log.Kind.OVERWRITTEN, nameOf(variable), List.of(before, after), List.of());
    } else if (type != VariableType.TRIGGER) {
      log.change(nameOf(variable), before, after);
    } else if (Boolean.TRUE.equals(value)) {
      log.add(Log.Kind.VARIABLE, nameOf(variable));
    }
  }

  /** Returns how the old value was shown. */
  private Shown remember(VariableNode variable, @Nullable Object value) {
    Shown before = shown[variable.index];
    values[variable.index] = value;
    shown[variable.index] = Shown.of(value, variable.spec.type() == VariableType.ENTITY);
    return before;
  }

  /** Two states may each have a variable of one name. */
  private static String nameOf(VariableNode variable) {
    return (variable.state.isRoot() ? "" : variable.state.path().substring(1) + "/")
        + variable.spec.name();
  }
}
