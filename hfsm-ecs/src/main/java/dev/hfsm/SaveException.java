package dev.hfsm;

import org.jspecify.annotations.Nullable;

/** A save could not be made or loaded. Nothing in the world has changed. */
public final class SaveException extends RuntimeException {
  private static final long serialVersionUID = 1;

  SaveException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
