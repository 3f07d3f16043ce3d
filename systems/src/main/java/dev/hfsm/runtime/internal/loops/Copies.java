package dev.hfsm.runtime.internal.loops;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Gives each piece of the game's code a loop class of its own. The classes are hidden, so they are
 * unloaded with the code. Where none can be defined, all share the plain class.
 */
final class Copies {
  /** The JIT's work on these outlasts a world. */
  private static final Map<Class<?>, Loop> BY_CLASS = new WeakHashMap<>();

  private static @Nullable Object codeOfNewCopy;

  static final Loop PLAIN = new PlainLoop();
  private static final byte @Nullable [] TEMPLATE = template();

  private Copies() {}

  /** Returns the loop for all code of one class. Any thread may call it. */
  static synchronized Loop ofClass(Class<?> type) {
    return BY_CLASS.computeIfAbsent(type, absent -> define(null));
  }

  /** Returns a new loop in which some code is a constant. Any thread may call it. */
  static synchronized Loop ofInstance(Object code) {
    return define(code);
  }

  static @Nullable Object codeOfNewCopy() {
    return codeOfNewCopy;
  }

  private static Loop define(@Nullable Object code) {
    if (TEMPLATE == null) {
      return PLAIN;
    }
    codeOfNewCopy = code;
    try {
      return (Loop)
          MethodHandles.lookup()
              .defineHiddenClass(TEMPLATE, true)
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
