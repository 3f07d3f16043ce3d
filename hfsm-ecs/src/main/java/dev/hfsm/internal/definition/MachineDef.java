package dev.hfsm.internal.definition;

import dev.hfsm.chart.Priority;
import dev.hfsm.chart.ProcessType;
import dev.hfsm.runtime.internal.Binding;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A machine as it was written: what the loader and the builder make, and the checker reads. */
public final class MachineDef {
  public final StateDef root;
  public final Origin origin;
  public final Map<String, Text> events = new LinkedHashMap<>();
  public String name;
  public ProcessType process = ProcessType.FRAME_AND_PHYSICS;
  public Priority priority = Priority.OUTER_FIRST;
  public @Nullable Setting<Boolean> forceResetVariables;
  public @Nullable Setting<Boolean> forceResetNested;

  /** The file that lists all the game's names, if the machine is checked against one. */
  public @Nullable String vocabulary;

  /** Whether an error was reported that may be why its states are missing. */
  public boolean damaged;

  public MachineDef(String name, Place place) {
    this.name = name;
    root = new StateDef(new Text("", place, 0), null);
    origin = new Origin(root);
  }

  private MachineDef(String name, StateDef root, Origin origin) {
    this.name = name;
    this.root = root;
    this.origin = origin;
  }

  /** Returns the machine of a used file, whose root is a state of this one. */
  public MachineDef part(String partName, StateDef state) {
    return new MachineDef(partName, state, origin.part(state));
  }

  /** Takes over what another machine, whose states are now among these, says for all of them. */
  public void absorb(MachineDef part) {
    part.events.forEach(events::putIfAbsent);
    if (part.forceResetVariables == null && part.forceResetNested == null) {
      return;
    }
    for (StateDef inner : part.root.withDescendants()) {
      if (part.forceResetVariables != null && !inner.variables.isEmpty()) {
        inner.resetVariables = part.forceResetVariables;
      }
      if (part.forceResetNested != null && !inner.children.isEmpty()) {
        inner.resetNested = part.forceResetNested;
      }
    }
  }

  public Code.Source source(Text text) {
    return new Code.Source(text, origin);
  }

  public Code.Java java(Binding binding) {
    return new Code.Java(binding, origin);
  }
}
