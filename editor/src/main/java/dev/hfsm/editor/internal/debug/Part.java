package dev.hfsm.editor.internal.debug;

import dev.hfsm.editor.internal.Shown;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A part of a condition with its value.
 *
 * @param holds null if that is not known: it threw, or it reads the payload of an event to come
 * @param readings for a test, the values that it looks at
 * @param progress for a timer or a counter, how far it has got, from 0 to 1
 */
record Part(
    Kind kind,
    String text,
    @Nullable Boolean holds,
    @Nullable String error,
    List<Reading> readings,
    @Nullable Float progress,
    List<Part> parts) {

  enum Kind {
    TEST,
    AND,
    OR,
    NOT
  }

  record Reading(String text, Shown value) {}

  /** Returns whether evaluating it from left to right comes to a part that throws. */
  boolean fails() {
    for (Part part : parts) {
      if (part.fails()) {
        return true;
      }
      if (Objects.equals(part.holds, kind == Kind.OR)) {
        return false;
      }
    }
    return error != null;
  }
}
