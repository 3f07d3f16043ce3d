package dev.hfsm.runtime.internal;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.annotations.SkipWire;
import dev.hfsm.runtime.Animator;
import dev.hfsm.runtime.Behavior;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.table.internal.Generations;
import dev.hfsm.table.internal.RowList;
import java.lang.reflect.Constructor;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the accessor and the systems of one world share. It is a system only so that they can find
 * it. It is <em>busy</em> while callbacks may run, and nothing is re-entrant.
 */
@SkipWire
public final class Engine extends BaseSystem {
  /** The {@link #deliveryRound} while no events are being delivered. */
  public static final int NO_ROUND = 0;

  public final Settings settings;
  public final Generations generations = new Generations();
  public final Directory directory = new Directory();
  public final Ports ports = new Ports(this);
  public final Listeners listeners = new Listeners();
  public final Faults faults = new Faults(listeners);
  public final Crowds crowds = new Crowds(this);
  public final Calls calls = new Calls(this);
  public final Frame frame = new Frame(this);

  /** The rows of the running sweep; one list serves all crowds, so that it stays in the cache. */
  public final RowList sweepRows = new RowList();

  public @Nullable Animator animator;

  /** Stamps queued events, so that those sent during a round of deliveries wait for the next. */
  public int deliveryRound = NO_ROUND;

  final Mailbox mailbox = new Mailbox();

  private final Map<Class<? extends Behavior>, Behavior> behaviors = new HashMap<>();
  private @Nullable Deletions deletions;
  private @Nullable Membership membership;
  private @Nullable Hfsm accessor;
  private boolean busy;
  private int serial;

  public Engine(Settings settings) {
    this.settings = settings;
  }

  /** Returns a world's engine. */
  public static Engine of(World world) {
    Engine engine = world.getSystem(Engine.class);
    if (engine == null) {
      throw new IllegalStateException(
          "This world has no state machines. Build it with an HfsmPlugin.");
    }
    return engine;
  }

  @Override
  protected void initialize() {
    // A disabled system is spared the flush that Artemis makes before every other.
    setEnabled(false);
    accessor = world.getSystem(Hfsm.class);
    deletions = new Deletions(world, generations);
    membership = new Membership(this, world, deletions);
    settings.machines().forEach(crowds::of);
  }

  @Override
  protected void processSystem() {}

  public World world() {
    return world;
  }

  public Hfsm accessor() {
    return ready(accessor);
  }

  public Deletions deletions() {
    return ready(deletions);
  }

  public Membership membership() {
    return ready(membership);
  }

  private static <T> T ready(@Nullable T part) {
    if (part == null) {
      throw new IllegalStateException(
          "The state machines are not initialized yet. Give this system a priority below HIGHEST.");
    }
    return part;
  }

  /** Returns this world's instance of a behaviour, with its fields injected. */
  public Behavior behavior(Class<? extends Behavior> type) {
    return behaviors.computeIfAbsent(type, this::createBehavior);
  }

  private Behavior createBehavior(Class<? extends Behavior> type) {
    try {
      Constructor<? extends Behavior> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      Behavior behavior = constructor.newInstance();
      world.inject(behavior, false);
      return behavior;
    } catch (ReflectiveOperationException cause) {
      throw new IllegalArgumentException(
          "The behaviour "
              + type.getName()
              + " cannot be made. Make it a top-level or static class whose constructor takes no arguments and does not throw.",
          cause);
    }
  }

  /** Returns an entity's crowd, and leaves its row with the directory; or throws. */
  public Crowd crowdOf(int entity) {
    Crowd crowd = directory.crowdOf(entity);
    return crowd != null ? crowd : findElsewhere(entity);
  }

  /** Finds an entity that awaits its row, or one that has lost it and whose hook is running. */
  private Crowd findElsewhere(int entity) {
    Crowd adopted = membership().adoptEarly(entity);
    if (adopted != null) {
      return adopted;
    }
    for (Crowd crowd : crowds.all()) {
      if (crowd.context.row >= 0 && crowd.table.entities.get(crowd.context.row) == entity) {
        directory.lend(entity, crowd.context.row);
        return crowd;
      }
    }
    throw new IllegalArgumentException(
        "Entity " + entity + " has no machine. Give it one with Hfsm.add, or ask Hfsm.has first.");
  }

  /** Returns a number that nothing stored in a table has, and that is not {@link #NO_ROUND}. */
  public int nextSerial() {
    return ++serial == NO_ROUND ? ++serial : serial;
  }

  public boolean isBusy() {
    return busy;
  }

  /** Throws if a callback is running. */
  public void requireIdle(String call) {
    if (busy) {
      throw new IllegalStateException(
          call
              + " cannot be called from a hook, a condition or a listener. Call it from a system, or between frames.");
    }
  }

  /** Lets callbacks run, and returns the mark for {@link #endCall}. */
  public int beginCall() {
    busy = true;
    return faults.mark();
  }

  /** Settles all that callbacks have left to do, and reports their faults. */
  public void drain() {
    try {
      do {
        mailbox.drain();
      } while (membership().retireOne());
    } finally {
      busy = false;
    }
    faults.report();
  }

  /** Ends a call from outside, and throws its faults if the game has no handler. */
  public void endCall(int mark) {
    drain();
    faults.throwSince(mark);
  }

  /** Runs the exit hooks of entities that have lost their machine, unless a callback is running. */
  public void drainIfIdle() {
    if (!busy) {
      beginCall();
      drain();
    }
  }
}
