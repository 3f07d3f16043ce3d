package dev.hfsm.internal.syntax;

/** Text that cannot be parsed. The message has the cause and the remedy. */
public final class SyntaxError extends RuntimeException {
  private static final long serialVersionUID = 1;

  public final int offset;

  SyntaxError(int offset, String message) {
    super(message, null, false, false);
    this.offset = offset;
  }
}
