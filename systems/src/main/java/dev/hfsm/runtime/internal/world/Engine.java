package dev.hfsm.runtime.internal.world;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.annotations.SkipWire;
import dev.hfsm.chart.State;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Behavior;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.Directory;
import dev.hfsm.runtime.internal.executor.Executor;
import dev.hfsm.runtime.internal.executor.Stage;
import java.lang.reflect.Constructor;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the accessor and the systems of one world share. It is a system only so that they can find
 * it. It is <em>busy</em> while callbacks may run, and nothing is re-entrant.
 */
@SkipWire
public final class Engine extends BaseSystem implements Stage.Host {
  public final Settings settings;
  public final Stage stage;
  public final Directory directory;

  /** The executor of the world's thread. */
  public final Executor main;

  public final Seating seating;
  public final Crowds crowds;
  public final Team team;
  public final Walks walks;
  public final Departures departures;
  public final Calls calls;
  public final Frame frame;

  final Mailbox mailbox;

  private final Map<Class<? extends Behavior>, Behavior> behaviors = new HashMap<>();
  private @Nullable Deletions deletions;
  private @Nullable Membership membership;
  private @Nullable Hfsm accessor;
  private boolean busy;

  public Engine(Settings settings) {
    this.settings = settings;
    stage =
        new Stage(
            this,
            settings.seed(),
            settings.sleep(),
            settings.generateCode(),
            settings.threads() > 1);
    directory = stage.directory;
    main = Executor.create(stage, false);
    seating = new Seating(stage);
    crowds = new Crowds(stage);
    team = new Team(settings, main);
    walks = new Walks(seating, directory);
    departures = new Departures(main, seating);
    mailbox = new Mailbox(main);
    calls = new Calls(this);
    frame = new Frame(this);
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
  protected void setWorld(World world) {
    super.setWorld(world);
    departures.listenFirst(world);
  }

  @Override
  protected void initialize() {
    // A disabled system is spared the flush that Artemis makes before every other.
    setEnabled(false);
    accessor = world.getSystem(Hfsm.class);
    deletions = new Deletions(world, stage.generations);
    membership = new Membership(this, world, deletions);
    settings.machines().forEach(crowds::of);
  }

  @Override
  protected void processSystem() {}

  @Override
  protected void dispose() {
    team.close();
  }

  @Override
  public World world() {
    return world;
  }

  @Override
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

  @Override
  public int livingOrNone(int entity) {
    return team.executor().confined
        ? deletions().unheardOrNone(entity)
        : deletions().livingOrNone(entity);
  }

  @Override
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

  /** Returns the place of an entity's row, or throws. */
  public int placeOf(int entity) {
    int place = directory.placeOf(entity);
    return place != Directory.NOWHERE ? place : findElsewhere(entity, false);
  }

  /** Does so for a query, which clean-up code may still make about a machine that is removed. */
  public int placeToRead(int entity) {
    int place = directory.placeOf(entity);
    return place != Directory.NOWHERE ? place : findElsewhere(entity, true);
  }

  /** Returns {@link Directory#NOWHERE} where {@link #placeToRead} would throw or adopt. */
  public int placeToReadIfAny(int entity) {
    int place = directory.placeOf(entity);
    return place != Directory.NOWHERE ? place : departures.placeOf(entity, true);
  }

  /** Finds an entity that awaits its row, or one that has just lost it. */
  private int findElsewhere(int entity, boolean toRead) {
    int place = adopt(entity) ? directory.placeOf(entity) : departures.placeOf(entity, toRead);
    if (place == Directory.NOWHERE) {
      throw new IllegalArgumentException(
          "Entity "
              + entity
              + " has no machine. Give it one with Hfsm.add, or ask Hfsm.has first.");
    }
    return place;
  }

  /**
   * Gives a row to an entity whose handle no flush has announced, and returns whether it had one.
   */
  public boolean adopt(int entity) {
    Executor x = team.executor();
    if (x.confined || x.isWorker) {
      if (membership().awaitsRow(entity)) {
        x.requireWorldThread("anything about an entity that has just got its MachineComponent");
      }
      return false;
    }
    return membership().adoptEarly(entity);
  }

  /** Returns the node behind a handle, as the calling state means it. */
  public StateNode node(Crowd crowd, State state) {
    return crowd.lookups.state(state, team.executor().callerIn(crowd));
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

  /** Lets callbacks run, and returns the mark for {@link #endCall}, which a finally must call. */
  public int beginCall() {
    busy = true;
    return stage.faults.mark();
  }

  /** Settles all that callbacks have left to do, and reports their faults. */
  public void drain(int mark) {
    stage.deliveryRound = Stage.NO_ROUND;
    try {
      do {
        main.release();
        mailbox.drain();
      } while (departures.retireOne());
    } finally {
      main.release();
      busy = false;
    }
    stage.faults.report(mark);
  }

  /** Ends a call from outside, and throws its faults if the game has no handler. */
  public void endCall(int mark) {
    drain(mark);
    stage.faults.throwSince(mark);
  }

  /** Runs the exit hooks of entities that have lost their machine, unless a callback is running. */
  public void drainIfIdle() {
    if (!busy) {
      beginCall();
      drain(0);
    }
  }
}
