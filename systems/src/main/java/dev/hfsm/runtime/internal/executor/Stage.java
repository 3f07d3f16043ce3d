package dev.hfsm.runtime.internal.executor;

import com.artemis.World;
import dev.hfsm.runtime.Animator;
import dev.hfsm.runtime.Behavior;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.internal.loops.Pieces;
import dev.hfsm.table.internal.Generations;
import dev.hfsm.table.internal.Rows;
import org.jspecify.annotations.Nullable;

/** What the executors of one world share. */
public final class Stage {
  /** The {@link #deliveryRound} while no events are being delivered. */
  public static final int NO_ROUND = 0;

  public final Generations generations = new Generations();
  public final Directory directory = new Directory();
  public final Listeners listeners = new Listeners();
  public final Faults faults = new Faults(listeners);
  public final Replies replies = new Replies();
  public final Pieces pieces;
  final Rounds rounds = new Rounds();

  /** The seats of a block, whose components should fit a core's cache. Tests make it small. */
  public final int blockSize =
      Math.min(Math.max(Integer.getInteger("hfsm.block", 2048), 1), Short.MAX_VALUE);

  public final long seed;

  /** Whether a polled pass skips the rows for which nothing has changed. */
  public final boolean sleeps;

  /** Whether several threads may write to the tables. */
  public final boolean threaded;

  public final Host host;

  public @Nullable Animator animator;
  public @Nullable HookObserver observer;

  /** Stamps queued events, so that those sent during a round of deliveries wait for the next. */
  public int deliveryRound = NO_ROUND;

  /** Whether a debugger follows any row through the polled pass at hand. */
  public boolean anyWatched;

  /** Whether threads have shared the last polled pass. Only speed may depend on it. */
  public boolean isShared;

  /** Counts the polled passes of the world. Only speed may depend on it. */
  public int polls;

  private int serial;

  /** What only the world above can answer. */
  public interface Host {
    World world();

    Hfsm accessor();

    /** Returns what an {@code entity} variable may hold of an id. */
    int livingOrNone(int entity);

    /** Returns the world's one instance of a behaviour. */
    Behavior behavior(Class<? extends Behavior> type);
  }

  public Stage(Host host, long seed, boolean sleeps, boolean copiesLoops, boolean threaded) {
    this.host = host;
    this.seed = seed;
    this.sleeps = sleeps;
    this.threaded = threaded;
    pieces = new Pieces(copiesLoops);
  }

  int wordsOfABlock() {
    return Rows.pagesFor(blockSize);
  }

  /** Returns a number that nothing stored in a table has, and that is not {@link #NO_ROUND}. */
  public int nextSerial() {
    return ++serial == NO_ROUND ? ++serial : serial;
  }
}
