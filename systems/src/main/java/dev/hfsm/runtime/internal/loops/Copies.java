package dev.hfsm.runtime.internal.loops;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Gives each piece of the game's code a loop class of its own. The classes are hidden, so they are
 * unloaded with the code. Where none can be defined, all share the plain class.
 */
public final class Copies {
  /** The JIT's work on these outlasts a world. */
  private static final Map<Class<?>, Loop> BY_CLASS = new WeakHashMap<>();

  private static @Nullable Object codeOfNewCopy;

  public static final Loop PLAIN = new PlainLoop();
  private static final byte @Nullable [] TEMPLATE = template();

  private final boolean enabled;
  private final IdentityHashMap<Object, Loop> byInstance = new IdentityHashMap<>();

  /** Makes the copies of one world. */
  public Copies(boolean enabled) {
    this.enabled = enabled && TEMPLATE != null;
  }

  /**
   * Returns the loop for a piece of code. Any thread may call it.
   *
   * @param wrapped whether its class is one of ours, which many pieces of code share
   */
  public Loop loopFor(Object code, boolean wrapped) {
    if (!enabled) {
      return PLAIN;
    }
    synchronized (BY_CLASS) {
      return wrapped
          ? byInstance.computeIfAbsent(code, Copies::define)
          : BY_CLASS.computeIfAbsent(code.getClass(), type -> define(null));
    }
  }

  /** Lets go of the code that only a replaced machine had. The others keep their loops. */
  public void forget() {
    synchronized (BY_CLASS) {
      byInstance.clear();
    }
  }

  static @Nullable Object codeOfNewCopy() {
    return codeOfNewCopy;
  }

  private static Loop define(@Nullable Object code) {
    codeOfNewCopy = code;
    try {
      return (Loop)
          MethodHandles.lookup()
              .defineHiddenClass(Objects.requireNonNull(TEMPLATE), true)
              .lookupClass()
              .getDeclaredConstructor()
              .newInstance();
    } catch (ReflectiveOperationException | LinkageError | UnsupportedOperationException cannot) {
      return PLAIN;
    } finally {
      codeOfNewCopy = null;
    }
  }

  private static byte @Nullable [] template() {
    String file = "/" + PlainLoop.class.getName().replace('.', '/') + ".class";
    try (InputStream in = PlainLoop.class.getResourceAsStream(file)) {
      return in == null ? null : in.readAllBytes();
    } catch (IOException | LinkageError cannot) {
      return null;
    }
  }
}
