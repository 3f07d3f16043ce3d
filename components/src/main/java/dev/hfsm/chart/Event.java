package dev.hfsm.chart;

import dev.hfsm.chart.internal.Names;

/**
 * The handle of an event. Events of the same name are equal, so one handle serves every machine
 * that declares the name. A machine that does not declare it drops it.
 *
 * @param name the name that machines declare
 */
public record Event(String name) {
  /** Makes the handle without a check of the spelling; {@link Chart#event} has one. */
  public Event {
    name = Names.normalize(name);
  }

  @Override
  public String toString() {
    return name;
  }
}
