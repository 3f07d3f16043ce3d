package dev.hfsm.runtime.internal;

import dev.hfsm.chart.Variable;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Lookups;
import dev.hfsm.chart.internal.VariableHandle;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.table.internal.Values;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Leads from a variable's handle straight to its values in one world. Nothing but the last test
 * depends on the entity, so the compiler lifts the rest out of a game's loop over its entities.
 */
public final class Ports {
  private static final int COUNT = 1024;

  private final Engine engine;
  private final Directory directory;
  private final Port[] ports = new Port[COUNT];

  Ports(Engine engine) {
    this.engine = engine;
    this.directory = engine.directory;
    Arrays.setAll(ports, index -> new Port());
  }

  /**
   * Returns the values of an entity's variable, and leaves its row with the directory; or throws.
   */
  public Values values(int entity, Variable variable) {
    Port port = portOf(variable);
    Values values = port.values;
    return values != null
            && port.serial == ((VariableHandle) variable).serial
            && port.crowd == directory.crowdOf(entity)
        ? values
        : miss(entity, variable);
  }

  /**
   * Connects a chart's variables beforehand. Once a miss has been seen, the compiler keeps its call
   * in every loop, and lifts nothing out.
   */
  void connect(Crowd crowd) {
    for (VariableNode variable : crowd.chart.variables) {
      portOf(variable.handle).connect(variable.handle, crowd, crowd.table.values[variable.index]);
    }
  }

  private Values miss(int entity, Variable variable) {
    Crowd crowd = engine.crowdOf(entity);
    Values values = crowd.values(variable);
    // The handle of a subtree's machine may mean another variable for the next caller.
    if (Lookups.knownIndex(variable, crowd.chart) != ChartSpec.NONE) {
      portOf(variable).connect(variable, crowd, values);
    }
    return values;
  }

  private Port portOf(Variable variable) {
    return ports[((VariableHandle) variable).serial & (COUNT - 1)];
  }

  private static final class Port {
    int serial;
    @Nullable Crowd crowd;
    @Nullable Values values;

    void connect(Variable handle, Crowd owner, Values target) {
      serial = ((VariableHandle) handle).serial;
      crowd = owner;
      values = target;
    }
  }
}
