package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Variable;
import dev.hfsm.chart.internal.VariableHandle;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.Values;
import org.jspecify.annotations.Nullable;

/** Leads from a variable's handle to its values in one table, in two reads. */
public final class Ports {
  private static final int MOST = 1024;

  private int[] serials;
  private Values[] values;

  Ports(Table table) {
    int count = Math.min(Integer.highestOneBit(8 * table.values.length + 1), MOST);
    serials = new int[count];
    values = new Values[count];
    for (VariableNode variable : table.chart.variables) {
      connect(variable.handle, table.values[variable.index]);
    }
  }

  /** Returns null for a handle that is not connected. */
  public @Nullable Values find(Variable variable) {
    int serial = ((VariableHandle) variable).serial;
    int port = serial & (serials.length - 1);
    return serials[port] == serial ? values[port] : null;
  }

  /** Connects a handle that means the same for every caller. No other thread may be at work. */
  void connect(Variable variable, Values target) {
    int serial = ((VariableHandle) variable).serial;
    while (serials[serial & (serials.length - 1)] != 0 && serials.length < MOST) {
      int[] oldSerials = serials;
      Values[] oldValues = values;
      serials = new int[2 * oldSerials.length];
      values = new Values[serials.length];
      for (int port = 0; port < oldSerials.length; port++) {
        if (oldSerials[port] != 0) {
          put(oldSerials[port], oldValues[port]);
        }
      }
    }
    put(serial, target);
  }

  private void put(int serial, Values target) {
    serials[serial & (serials.length - 1)] = serial;
    values[serial & (serials.length - 1)] = target;
  }
}
