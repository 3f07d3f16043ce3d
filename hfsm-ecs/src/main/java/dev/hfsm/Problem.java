package dev.hfsm;

import java.util.List;
import java.util.Locale;

/**
 * Something that the checker found in a machine or a file.
 *
 * @param severity whether it stops the machine from being built
 * @param file the file's name, or empty if the problem comes from Java
 * @param line from 1, or 0 if there is none
 * @param column from 1, in code points, or 0 if there is none
 * @param keys the keys and list positions that lead from the top of the file to the place
 * @param statePath the path of the state that it concerns, or empty
 * @param message the cause, and then the remedy
 */
public record Problem(
    Severity severity,
    String file,
    int line,
    int column,
    List<String> keys,
    String statePath,
    String message) {
  /** Copies the keys. */
  public Problem {
    keys = List.copyOf(keys);
  }

  /** Returns it as a compiler would: {@code guard.yaml:7:12: error: /alive: cause. Remedy.} */
  @Override
  public String toString() {
    String position = line == 0 ? file : file + ":" + line + ":" + column;
    return (position.isEmpty() ? "" : position + ": ")
        + severity.name().toLowerCase(Locale.ROOT)
        + ": "
        + (statePath.isEmpty() ? "" : statePath + ": ")
        + message;
  }

  /** How much a problem matters. */
  public enum Severity {
    /** The machine cannot be built. */
    ERROR,
    /** The machine runs, but some part of it has no effect, or likely not the one meant. */
    WARNING,
    /** Worth a look, and often meant. */
    NOTE
  }
}
