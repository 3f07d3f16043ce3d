package dev.hfsm.internal.definition;

import dev.hfsm.chart.internal.Limits;

/** The sizes beyond which input is refused, so that reading it fits a heap of 256 MB. */
public final class InputLimits {
  /** Bytes of a file, and characters of a machine with its aliases and files expanded. */
  public static final int FILE_SIZE = 4 << 20;

  /** Keys, values and collections of a machine, with its aliases and files expanded. */
  public static final int NODES = 500_000;

  /** Levels of YAML collections: two for each level of states, and some to spare. */
  public static final int NESTING = 2 * Limits.DEPTH + 44;

  /** Files in a row of which each uses or extends the next: reading them recurses. */
  public static final int FILE_CHAIN = 200;

  /** Levels of {@code if} actions: running them recurses. */
  public static final int IF_DEPTH = 100;

  /** Characters of one key, value or expression. */
  public static final int TEXT_LENGTH = 20_000;

  /** Accents on one letter: normalizing takes time in the square of their number. */
  public static final int ACCENTS = 100;

  /** Characters of a name. */
  public static final int NAME_LENGTH = 200;

  /** Characters of all states' paths together. */
  public static final int PATHS_LENGTH = 8 << 20;

  /** Errors that are reported, and likewise warnings and notes. */
  public static final int PROBLEMS = 200;

  private InputLimits() {}
}
