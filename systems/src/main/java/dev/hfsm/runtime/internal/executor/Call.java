package dev.hfsm.runtime.internal.executor;

import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.ThreadSafe;
import dev.hfsm.runtime.internal.Declared;
import dev.hfsm.runtime.internal.FieldReader;
import dev.hfsm.runtime.internal.loops.Copies;
import dev.hfsm.runtime.internal.loops.Loop;
import org.jspecify.annotations.Nullable;

/** The game's code at one site or behind one field, in one world. */
final class Call {
  /** The code as each kind that it is. The checker has matched the site to one of them. */
  final @Nullable Action action;

  final @Nullable Condition condition;
  final @Nullable FieldReader reader;
  final Object code;
  final boolean threadSafe;

  private final Copies copies;
  private final boolean wrapped;

  /** Threads may race to set it, and get the same. */
  private Loop loop = Copies.PLAIN;

  private boolean copied;

  Call(Object given, boolean threadSafe, boolean wrapped, Copies copies) {
    code = given instanceof Declared declared ? declared.code() : given;
    action = code instanceof Action each ? each : null;
    condition = code instanceof Condition each ? each : null;
    reader = code instanceof FieldReader each ? each : null;
    this.threadSafe = threadSafe || given instanceof ThreadSafe;
    this.wrapped = wrapped;
    this.copies = copies;
  }

  /** Code that only ever runs for one row at a time is not worth a class. */
  Loop loopFor(long rows) {
    if (!copied && (rows & (rows - 1)) != 0) {
      loop = copies.loopFor(code, wrapped);
      copied = true;
    }
    return loop;
  }
}
