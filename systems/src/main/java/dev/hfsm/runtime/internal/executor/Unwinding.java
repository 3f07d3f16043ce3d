package dev.hfsm.runtime.internal.executor;

/** Ends the work on a row that has failed, has been removed or waits. Its cause is dealt with. */
final class Unwinding extends RuntimeException {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("StaticAssignmentOfThrowable") // It has no stack trace, and no state.
  static final Unwinding INSTANCE = new Unwinding();

  private Unwinding() {
    super(null, null, false, false);
  }
}
