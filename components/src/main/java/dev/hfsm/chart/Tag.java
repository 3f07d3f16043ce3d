package dev.hfsm.chart;

import dev.hfsm.chart.internal.Names;

/**
 * The handle of a tag, which an entity has while a state that lists it is active. Tags of the same
 * name are equal, so one handle serves every machine.
 *
 * @param name the name that states list
 */
public record Tag(String name) {
  /** Makes the handle without a check of the spelling; {@link Chart#tag} has one. */
  public Tag {
    name = Names.normalize(name);
  }

  @Override
  public String toString() {
    return name;
  }
}
