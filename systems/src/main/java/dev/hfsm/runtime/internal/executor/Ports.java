package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Variable;
import dev.hfsm.chart.internal.VariableHandle;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Leads from a variable's handle to its values in one table, by the handle's serial. */
final class Ports {
  private static final int MOST = 1024;

  /** Its length is a power of two. Where two handles meet in a large chart, one is left out. */
  final @Nullable Values[] byHandle;

  /** A serial lasts only as long as some handle has it. */
  private final List<VariableHandle> handles = new ArrayList<>();

  Ports(Table table) {
    List<Values> targets = new ArrayList<>();
    for (VariableNode variable : table.chart.variables) {
      Values values = table.values[variable.index];
      values.serial = variable.handle.serial;
      handles.add(variable.handle);
      targets.add(values);
      if (variable.state.isRoot()) {
        VariableHandle shared =
            VariableHandle.ofAnyMachine(variable.spec.name(), variable.spec.type());
        values.sharedSerial = shared.serial;
        handles.add(shared);
        targets.add(values);
      }
    }
    int length = 1;
    while (length < MOST && !fit(length)) {
      length *= 2;
    }
    byHandle = new Values[length];
    for (int i = 0; i < handles.size(); i++) {
      byHandle[handles.get(i).serial & (length - 1)] = targets.get(i);
    }
  }

  private boolean fit(int length) {
    return handles.stream().map(handle -> handle.serial & (length - 1)).distinct().count()
        == handles.size();
  }

  /** Returns null for a handle that is not among them. */
  static @Nullable Values find(@Nullable Values[] byHandle, Variable variable) {
    int serial = ((VariableHandle) variable).serial;
    Values values = byHandle[serial & (byHandle.length - 1)];
    return values != null && (values.serial == serial || values.sharedSerial == serial)
        ? values
        : null;
  }
}
