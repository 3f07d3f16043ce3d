package dev.hfsm.runtime;

import dev.hfsm.chart.EntityVar;
import java.util.Locale;

/**
 * Tells that a callback threw, or that an entity's deferred work did not settle. The entity is
 * stopped without further hooks, and all others go on.
 */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int entity;
  private final String path;
  private final String hook;

  /** Makes a fault. A game needs this only to test its own handler. */
  public Fault(String machine, int entity, String path, String hook, Throwable cause) {
    super(
        String.format(
            Locale.ROOT,
            "Machine '%s', %s, in %s of %s: %s%s",
            machine,
            entity < 0 ? "a batch" : "entity " + entity,
            hook,
            path,
            cause,
            entity < 0 ? "" : " (The entity is stopped; restart revives it.)"),
        cause);
    this.entity = entity;
    this.path = path;
    this.hook = hook;
  }

  /** Returns the entity, or {@link EntityVar#NONE} if batch code threw, which stops no entity. */
  public int entity() {
    return entity;
  }

  /** Returns the path of the state whose code was running. */
  public String path() {
    return path;
  }

  /** Returns what was running: a hook's name such as {@code enter}, or {@code when}, {@code do}. */
  public String hook() {
    return hook;
  }
}
