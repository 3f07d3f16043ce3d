package dev.hfsm.runtime;

import dev.hfsm.chart.EntityVar;
import java.util.Locale;

/**
 * Tells that a callback threw, or that an entity's deferred work did not settle. The entity is
 * stopped without further hooks, and all others go on.
 */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String machine;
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
            entity < 0
                ? ""
                : " (Its machine is stopped; unless that was removed, restart revives it.)"),
        cause);
    this.machine = machine;
    this.entity = entity;
    this.path = path;
    this.hook = hook;
  }

  /** Returns the machine's name. */
  public String machine() {
    return machine;
  }

  /**
   * Returns the entity, or {@link EntityVar#NONE} if batch code threw, which stops no entity. If an
   * exit hook threw as the machine was removed, the entity may be deleted or have another machine.
   */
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
