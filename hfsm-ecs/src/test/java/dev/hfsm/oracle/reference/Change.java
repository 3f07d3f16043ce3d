package dev.hfsm.oracle.reference;

/**
 * One change of an FSM's current child, by a transition, a request or a start.
 *
 * @param kind {@code goTo}, {@code push}, {@code pop}, {@code end} or {@code finish}
 * @param target null for a pop and a finish
 * @param arc null unless a transition is the cause
 * @param overshoot what the timers of the entered states start at
 */
record Change(
    String kind,
    Node scope,
    Node source,
    Node target,
    String label,
    Arc arc,
    Signal signal,
    double overshoot) {
  static Change request(String kind, Node scope, Node target, String label, Object message) {
    return new Change(kind, scope, null, target, label, null, new Signal(null, 0, message), 0);
  }

  Change by(Arc other) {
    return new Change(kind, scope, source, target, label, other, signal, overshoot);
  }

  /** Returns this without what tells where and how to enter. */
  Change aimless() {
    return new Change("goTo", scope, source, null, null, null, signal, 0);
  }

  String history() {
    return arc == null ? null : arc.keys.text("history", null);
  }

  Context context(Node state, String cause, Node other) {
    return new Context(state, null, cause, other, signal.payload(), signal.message(), true);
  }
}
