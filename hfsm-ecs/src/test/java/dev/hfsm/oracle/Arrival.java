package dev.hfsm.oracle;

/** The ways in which an entity gets a machine. */
enum Arrival {
  HFSM,
  MAPPER,
  EDIT,
  TRANSMUTER,
  ARCHETYPE
}
