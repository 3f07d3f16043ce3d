package dev.hfsm.editor.internal.debug;

import dev.hfsm.editor.internal.HttpProblem;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * Carries a page's calls to the world's thread. The server's threads wait; the world never does.
 */
final class WorldCalls {
  private static final long PATIENCE_SECONDS = 2;
  private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(5);

  /** No longer than the server has threads, because each waits for its call. */
  private final ConcurrentLinkedQueue<FutureTask<?>> waiting = new ConcurrentLinkedQueue<>();

  private volatile long lastCall = System.nanoTime() - SILENCE_NANOS;

  /** Has the world's thread run a call at the end of its next frame, and returns the result. */
  <T> T call(Supplier<T> call) {
    lastCall = System.nanoTime();
    FutureTask<T> task = new FutureTask<>(call::get);
    waiting.add(task);
    try {
      try {
        return task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
      } catch (TimeoutException late) {
        if (waiting.remove(task)) {
          throw new HttpProblem(503, "The world is not processing frames.");
        }
        return task.get();
      }
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
      throw new HttpProblem(503, "The debugger was switched off.");
    } catch (ExecutionException failure) {
      throw failure.getCause() instanceof RuntimeException cause
          ? cause
          : new IllegalStateException(failure);
    }
  }

  /** Runs the calls that wait now; those that come meanwhile belong to the next frame. */
  void runWaiting() {
    for (int left = waiting.size(); left > 0; left--) {
      FutureTask<?> task = waiting.poll();
      if (task != null) {
        task.run();
      }
    }
  }

  /** Returns whether a page has called lately. */
  boolean hasPage() {
    return System.nanoTime() - lastCall < SILENCE_NANOS;
  }
}
