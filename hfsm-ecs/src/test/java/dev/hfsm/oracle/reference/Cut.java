package dev.hfsm.oracle.reference;

/** Cuts short what the interpreter is doing for an entity. */
public final class Cut extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Why it is cut short. */
  public enum Reason {
    /** The game's code threw, which faults the entity. */
    THROWN,
    /** A batch condition threw, and so does not hold. */
    UNANSWERED,
    /** The entity has lost its machine, and gets nothing more but exit hooks. */
    REMOVED
  }

  final Reason reason;

  public Cut(Reason reason) {
    super(null, null, false, false);
    this.reason = reason;
  }
}
