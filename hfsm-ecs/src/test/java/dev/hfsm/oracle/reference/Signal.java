package dev.hfsm.oracle.reference;

/** An event on its way to an entity. */
record Signal(String event, float payload, Object message) {
  static final Signal NONE = new Signal(null, 0, null);
}
