package dev.hfsm.oracle;

/** The ways in which an entity loses its machine. */
enum Departure {
  DELETE,
  DELETE_FROM_WORLD,
  HFSM,
  MAPPER,
  EDIT,
  TRANSMUTER;

  boolean deletes() {
    return this == DELETE || this == DELETE_FROM_WORLD;
  }
}
