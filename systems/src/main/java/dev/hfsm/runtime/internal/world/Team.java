package dev.hfsm.runtime.internal.world;

import dev.hfsm.runtime.internal.executor.Block;
import dev.hfsm.runtime.internal.executor.Executor;
import dev.hfsm.runtime.internal.executor.Outbox;
import java.util.Arrays;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.jspecify.annotations.Nullable;

/**
 * Shares a walk over the blocks among threads. Each stretch of blocks has an outbox of its own, so
 * what the callbacks leave there is in the same order whichever thread ran them.
 */
public final class Team {
  /** Stretches for each thread, so that one which starts late leaves its rest to the others. */
  private static final int STRETCHES = 8;

  /** In the order of the blocks. */
  final Outbox[] outboxes;

  private final Executor main;
  private final java.util.concurrent.@Nullable Executor givenPool;
  private @Nullable ForkJoinPool ownPool;
  private final Helper[] helpers;

  @SuppressWarnings("ThreadLocalUsage") // A game may lend the same threads to several worlds.
  private final ThreadLocal<@Nullable Executor> executors = new ThreadLocal<>();

  /** Nonzero for a stretch that is still to be claimed. Setting it publishes the work. */
  private final AtomicIntegerArray unclaimed;

  private final AtomicInteger unfinished = new AtomicInteger();
  private volatile @Nullable Throwable breakdown;
  private Block[] blocks = {};
  private Work work = (x, block) -> {};
  private boolean helped;
  private boolean closed;

  /** What is done for each block. */
  interface Work {
    void run(Executor x, Block block);

    default boolean isBackwards() {
      return false;
    }
  }

  Team(Settings settings, Executor main) {
    this.main = main;
    givenPool = settings.pool();
    helpers = new Helper[settings.threads() - 1];
    Arrays.setAll(helpers, each -> new Helper((each + 1) * STRETCHES));
    outboxes = new Outbox[helpers.length == 0 ? 1 : settings.threads() * STRETCHES];
    Arrays.setAll(outboxes, each -> new Outbox());
    unclaimed = new AtomicIntegerArray(outboxes.length);
  }

  /** Returns the executor of the calling thread, at the row of its callback. */
  public Executor executor() {
    Executor own = helped ? executors.get() : null;
    Executor x = own != null ? own : main;
    x.locate();
    return x;
  }

  /** Returns whether callbacks that are declared thread-safe may be running. */
  public boolean isSharing() {
    return helped || main.outbox != null;
  }

  /** Waking a thread costs about as much as a block's work. */
  boolean isWorthSharing(int entities) {
    return helpers.length > 0 && !closed && entities >= 2 * main.stage.blockSize;
  }

  /** Does the work on the world's thread, with faults and confined calls left in an outbox. */
  void runAlone(Block[] all, Work each) {
    run(main, outboxes[0], all, 0, all.length, each);
  }

  private static void run(Executor x, Outbox outbox, Block[] all, int from, int to, Work each) {
    x.outbox = outbox;
    try {
      walk(x, all, from, to, each);
    } finally {
      x.outbox = null;
      x.release();
    }
  }

  /** Does the work on the world's thread, with nothing left for later. */
  void walk(Block[] all, Work each) {
    walk(main, all, 0, all.length, each);
  }

  /** Every phase comes through here, so the JIT compiles each by itself. */
  private static void walk(Executor x, Block[] all, int from, int to, Work each) {
    boolean backwards = each.isBackwards();
    for (int i = from; i < to; i++) {
      each.run(x, all[backwards ? from + to - 1 - i : i]);
    }
  }

  /** Does so on all threads, and returns when it is done. */
  @SuppressWarnings("ThreadPriorityCheck") // Yielding only spares a core; the result needs none.
  void runTogether(Block[] all, Work each) {
    blocks = all;
    work = each;
    helped = true;
    unfinished.set(outboxes.length);
    for (int stretch = 0; stretch < outboxes.length; stretch++) {
      unclaimed.set(stretch, 1);
    }
    for (Helper helper : helpers) {
      helper.call();
    }
    claimAll(main, 0);
    // The wait is at most one stretch, which is shorter than being woken from a sleep.
    while (unfinished.get() > 0) {
      Thread.yield();
    }
    helped = false;
    Throwable broken = breakdown;
    if (broken != null) {
      breakdown = null;
      throw new IllegalStateException("A parallel part of the frame broke down.", broken);
    }
  }

  /** Starts at the thread's own stretches, whose entities its cache may still hold. */
  private void claimAll(Executor x, int first) {
    int count = outboxes.length;
    for (int i = 0; i < count; i++) {
      // Another thread's stretches are taken from their end, which that thread reaches last.
      int stretch = i < STRETCHES ? first + i : Math.floorMod(first + STRETCHES - 1 - i, count);
      if (unclaimed.compareAndSet(stretch, 1, 0)) {
        try {
          int from = blocks.length * stretch / count;
          run(x, outboxes[stretch], blocks, from, blocks.length * (stretch + 1) / count, work);
        } catch (Throwable unexpected) {
          breakdown = unexpected;
        } finally {
          unfinished.decrementAndGet();
        }
      }
    }
  }

  void enterDecisions() {
    main.decisions.enter();
    for (Helper helper : helpers) {
      helper.x.decisions.enter();
    }
  }

  /** Lets go of crowds that have been replaced. */
  public void forgetCrowds() {
    main.forgetCrowd();
    for (Helper helper : helpers) {
      helper.x.forgetCrowd();
    }
  }

  private java.util.concurrent.Executor pool() {
    if (givenPool != null) {
      return givenPool;
    }
    if (ownPool == null) {
      ownPool = new ForkJoinPool(helpers.length, Team::newThread, null, true);
    }
    return ownPool;
  }

  private static ForkJoinWorkerThread newThread(ForkJoinPool pool) {
    ForkJoinWorkerThread thread = ForkJoinPool.defaultForkJoinWorkerThreadFactory.newThread(pool);
    thread.setName("hfsm-worker-" + thread.getPoolIndex());
    return thread;
  }

  /** Ends the threads that the world has made. */
  void close() {
    closed = true;
    if (ownPool != null) {
      ownPool.shutdownNow();
    }
  }

  /** A fork-join task that never completes, so a pool runs it again and again without a wrapper. */
  @SuppressWarnings("serial")
  private final class Helper extends ForkJoinTask<@Nullable Void> implements Runnable {
    final Executor x = Executor.create(main.stage, true);
    private final int first;
    private final AtomicBoolean called = new AtomicBoolean();

    Helper(int first) {
      this.first = first;
    }

    void call() {
      if (called.compareAndSet(false, true)) {
        try {
          pool().execute(this);
        } catch (RejectedExecutionException full) {
          // The other threads take its share.
          called.set(false);
        }
      }
    }

    @Override
    public void run() {
      executors.set(x);
      try {
        claimAll(x, first);
      } finally {
        executors.set(null);
        called.set(false);
      }
    }

    @Override
    protected boolean exec() {
      run();
      return false;
    }

    @Override
    public @Nullable Void getRawResult() {
      return null;
    }

    @Override
    protected void setRawResult(@Nullable Void none) {}
  }
}
