package dev.hfsm.runtime.internal;

import dev.hfsm.runtime.Fault;
import dev.hfsm.runtime.Listener;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Collects what went wrong in callbacks. The game hears of it when no step is running, so that its
 * handler may make any call; what it does not handle is thrown where that is safe.
 */
public final class Faults {
  private static final int MOST_SUPPRESSED = 16;

  /** Null has faults thrown. */
  public @Nullable Consumer<? super Fault> handler;

  private final Listeners listeners;
  private final ArrayDeque<Fault> unreported = new ArrayDeque<>();
  private final List<RuntimeException> unthrown = new ArrayList<>();
  private boolean reporting;

  Faults(Listeners listeners) {
    this.listeners = listeners;
  }

  void add(Fault fault) {
    unreported.add(fault);
  }

  /** Keeps an error that has no caller to go to, for the end of the frame. */
  public void throwLater(RuntimeException error) {
    unthrown.add(error);
  }

  /** Reports the faults so far. Those that the handler causes in turn wait, lest it never end. */
  void report() {
    if (reporting) {
      return;
    }
    reporting = true;
    try {
      for (int left = unreported.size(); left > 0; left--) {
        report(unreported.remove());
      }
    } finally {
      reporting = false;
    }
  }

  private void report(Fault fault) {
    try {
      for (Listener listener : listeners.of(Listeners.Signal.FAULTED)) {
        listener.faulted(fault);
      }
      if (handler == null) {
        throwLater(fault);
      } else {
        handler.accept(fault);
      }
    } catch (RuntimeException | Error failure) {
      throwLater(
          failure instanceof RuntimeException thrown
              ? thrown
              : new IllegalStateException(
                  "The handler of this fault failed: " + fault.getMessage(), failure));
    }
  }

  /** Returns a mark after which {@link #throwSince} finds the errors of one call. */
  public int mark() {
    return unthrown.size();
  }

  /** Throws the first error since a mark, with the next few as suppressed ones. */
  void throwSince(int mark) {
    if (unthrown.size() > mark) {
      List<RuntimeException> errors = unthrown.subList(mark, unthrown.size());
      RuntimeException first = errors.get(0);
      errors.stream().distinct().skip(1).limit(MOST_SUPPRESSED).forEach(first::addSuppressed);
      errors.clear();
      throw first;
    }
  }
}
