package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Fault;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.internal.plan.Activity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Collects what went wrong in callbacks. The game hears of it when no step is running, so that its
 * handler may make any call; what it does not handle is thrown where that is safe.
 */
public final class Faults {
  private static final int MOST_SUPPRESSED = 16;

  /** A stack trace is larger than a row, so one bug in a crowd could fill the heap with them. */
  private static final int MOST_TRACES = 1000;

  /** Null has faults thrown. */
  public @Nullable Consumer<? super Fault> handler;

  private final Listeners listeners;
  private final ArrayDeque<Note> unreported = new ArrayDeque<>();
  private final List<RuntimeException> unthrown = new ArrayList<>();
  private final Map<Object, Throwable> firstOfKind = new HashMap<>();
  private int traces;
  private boolean reporting;

  private record Note(
      String machine, int entity, StateNode state, Activity activity, Throwable cause) {}

  Faults(Listeners listeners) {
    this.listeners = listeners;
  }

  void add(String machine, int entity, StateNode state, Activity activity, Throwable cause) {
    unreported.add(new Note(machine, entity, state, activity, lighten(cause)));
  }

  /**
   * Returns what to keep of something thrown. When very many faults wait, those of one class that
   * were thrown at one line share the first. Any thread may call it.
   */
  synchronized Throwable lighten(Throwable cause) {
    if (++traces <= MOST_TRACES) {
      return cause;
    }
    StackTraceElement[] trace = cause.getStackTrace();
    Object kind = List.of(cause.getClass(), trace.length == 0 ? "" : trace[0]);
    return firstOfKind.computeIfAbsent(kind, absent -> cause);
  }

  /** Keeps an error that has no caller to go to, for the end of the frame. */
  public void throwLater(Throwable error) {
    keep(error, 0);
  }

  private void keep(Throwable error, int mark) {
    if (unthrown.size() - mark <= MOST_SUPPRESSED) {
      unthrown.add(
          error instanceof RuntimeException thrown
              ? thrown
              : new IllegalStateException("The game's code failed: " + error, error));
    }
  }

  /** Reports the faults so far. Those that the handler causes in turn wait, lest it never end. */
  public void report(int mark) {
    if (reporting || unreported.isEmpty()) {
      return;
    }
    reporting = true;
    try {
      for (int left = unreported.size(); left > 0; left--) {
        report(unreported.remove(), mark);
      }
    } finally {
      reporting = false;
      forgetTraces();
    }
  }

  private synchronized void forgetTraces() {
    traces = 0;
    firstOfKind.clear();
  }

  private void report(Note note, int mark) {
    Fault fault =
        new Fault(note.machine, note.entity, note.state.path(), note.activity.word, note.cause);
    Consumer<? super Fault> taker = handler;
    if (taker == null) {
      keep(fault, mark);
    }
    for (Listener listener : listeners.of(Listeners.Signal.FAULTED)) {
      try {
        listener.faulted(fault);
      } catch (Throwable failure) {
        keep(failure, mark);
      }
    }
    try {
      if (taker != null) {
        taker.accept(fault);
      }
    } catch (RuntimeException failure) {
      keep(failure, mark);
    } catch (Throwable failure) {
      keep(
          new IllegalStateException(
              "The handler of this fault failed: " + fault.getMessage(), failure),
          mark);
    }
  }

  /** Returns a mark after which {@link #throwSince} finds the errors of one call. */
  public int mark() {
    return unthrown.size();
  }

  /** Throws the first error since a mark, with the next few as suppressed ones. */
  public void throwSince(int mark) {
    if (unthrown.size() > mark) {
      List<RuntimeException> errors = unthrown.subList(mark, unthrown.size());
      RuntimeException first = errors.get(0);
      errors.stream().distinct().skip(1).forEach(first::addSuppressed);
      errors.clear();
      throw first;
    }
  }
}
