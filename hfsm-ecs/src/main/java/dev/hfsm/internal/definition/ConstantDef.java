package dev.hfsm.internal.definition;

import org.jspecify.annotations.Nullable;

/** A constant as it was written. A new value makes a new one, in the old one's position. */
public final class ConstantDef {
  public final Text name;
  public final Fixed value;

  /** The machine that declared it first. Only that one and its hosts see it. */
  public final Origin declarer;

  /** The first declaration, if this one replaces it. */
  public final @Nullable ConstantDef original;

  /** Whether the checker met a use of it. */
  public boolean read;

  private final int position;
  private final int written;

  ConstantDef(Text name, Fixed value, Origin writer, @Nullable ConstantDef old, int written) {
    this.name = name;
    this.value = value;
    this.written = written;
    declarer = old == null ? writer : old.declarer;
    position = old == null ? written : old.position;
    original = old == null || old.original == null ? old : old.original;
  }

  /** Returns whether this name was declared before another of its state was given its value. */
  public boolean precedes(ConstantDef other) {
    return position != other.position && position < other.written;
  }
}
