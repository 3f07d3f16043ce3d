package dev.hfsm.runtime.internal.saved;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.chart.internal.VariableSpec;
import dev.hfsm.table.internal.BoolValues;
import dev.hfsm.table.internal.EntityValues;
import dev.hfsm.table.internal.FloatValues;
import dev.hfsm.table.internal.IntValues;
import dev.hfsm.table.internal.ObjectValues;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.TriggerValues;
import dev.hfsm.table.internal.Values;
import java.util.Objects;

/**
 * Tells a sink a row's variables. A reset value is told only if {@code init} changed it, so that a
 * new default in a changed machine takes effect at the next reset.
 */
final class ValueWriter {
  private final Table table;
  private final Sink out;

  ValueWriter(Table table, Sink out) {
    this.table = table;
    this.out = out;
  }

  void write(int row) {
    for (VariableNode variable : table.chart.variables) {
      if (variable.spec.from() == null && (!variable.spec.isTransient() || out.staysInMemory())) {
        out.text(variable.state.path());
        out.text(variable.spec.name());
        out.count(SavedRow.TYPES.indexOf(variable.spec.type()));
        write(row, variable.spec, table.values[variable.index]);
      }
    }
    out.text(null);
  }

  private void write(int row, VariableSpec spec, Values values) {
    Object initial = spec.initial();
    switch (spec.type()) {
      case TRIGGER -> {
        TriggerValues trigger = (TriggerValues) values;
        out.flag(trigger.unseen.contains(row));
        if (follows(trigger.isHeld(row))) {
          out.seconds(trigger.heldUntil.get(row) - table.clocks.now(row));
        }
      }
      case BOOL -> {
        BoolValues bools = (BoolValues) values;
        out.flag(bools.flag(row));
        if (follows(bools.resetValue(row) != Boolean.TRUE.equals(initial))) {
          out.flag(bools.resetValue(row));
        }
      }
      case INT -> {
        IntValues ints = (IntValues) values;
        out.fixed32(ints.whole(row));
        if (follows(ints.resetValue(row) != (Integer) Objects.requireNonNull(initial))) {
          out.fixed32(ints.resetValue(row));
        }
      }
      case FLOAT -> {
        FloatValues floats = (FloatValues) values;
        out.real(floats.real(row));
        if (follows(
            Float.compare(floats.resetValue(row), (Float) Objects.requireNonNull(initial)) != 0)) {
          out.real(floats.resetValue(row));
        }
      }
      case STRING -> {
        ObjectValues texts = (ObjectValues) values;
        out.text(texts.text(row));
        if (follows(!Objects.equals(texts.resetValue(row), initial))) {
          out.text((String) texts.resetValue(row));
        }
      }
      case ENTITY -> {
        EntityValues entities = (EntityValues) values;
        out.entity(entities.whole(row));
        if (follows(entities.resetValue(row) != EntityVar.NONE)) {
          out.entity(entities.resetValue(row));
        }
      }
      case OBJECT -> {
        ObjectValues objects = (ObjectValues) values;
        out.object(objects.boxed(row), "the variable", spec.name());
        if (follows(objects.resetValue(row) != null)) {
          out.object(objects.resetValue(row), "the variable", spec.name());
        }
      }
    }
  }

  private boolean follows(boolean more) {
    out.flag(more);
    return more;
  }
}
