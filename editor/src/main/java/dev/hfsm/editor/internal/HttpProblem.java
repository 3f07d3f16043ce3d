package dev.hfsm.editor.internal;

import org.jspecify.annotations.Nullable;

/** Ends a request with a status, and a message for the person at the page. */
public final class HttpProblem extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;

  /** Makes one with an HTTP status of 400 or more. */
  public HttpProblem(int status, String message) {
    super(message);
    this.status = status;
  }

  /** Returns a field of a request, or refuses the request if the field was left out. */
  public static <T> T required(@Nullable T value, String field) {
    if (value == null) {
      throw new HttpProblem(400, "The request lacks '" + field + "'.");
    }
    return value;
  }

  /** Returns the HTTP status. */
  public int status() {
    return status;
  }
}
