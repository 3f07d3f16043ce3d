package dev.hfsm.runtime.internal.world;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.EntityTransmuter;
import com.artemis.EntityTransmuterFactory;
import com.artemis.World;
import com.artemis.utils.Bag;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import dev.hfsm.component.MachineComponent;
import dev.hfsm.component.internal.Handles;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.Directory;
import dev.hfsm.runtime.internal.executor.Page;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Keeps rows and handle components in step, through every way in and out that Artemis has. */
public final class Membership {
  private final Engine engine;
  private final Directory directory;
  private final World world;
  private final Deletions deletions;
  private final ComponentMapper<MachineComponent> handles;
  private final EntityTransmuter addHandle;
  private final IntConsumer release = this::released;
  private final IntConsumer purged;
  private final Flush flush;
  private final Capacity ids = new Capacity();

  /** The entities that have a row. */
  private final BitSet seated = new BitSet();

  private int count;

  /** Entities that lost their handle and may have got another, of which Artemis tells nobody. */
  private final IntArrayList maybeBack = new IntArrayList();

  private final BitSet isMaybeBack = new BitSet();

  /** Each has the age of an unbound handle in its high half, and its entity in the low. */
  private final LongArrayList newcomers = new LongArrayList();

  private final IntArrayList deletedInFrame = new IntArrayList();
  private final Bag<Component> components = new Bag<>();

  Membership(Engine engine, World world, Deletions deletions) {
    this.engine = engine;
    this.directory = engine.directory;
    this.world = world;
    this.deletions = deletions;
    purged = entity -> engine.departures.endAnnouncement();
    flush = new Flush(world);
    handles = world.getMapper(MachineComponent.class);
    addHandle = new EntityTransmuterFactory(world).add(MachineComponent.class).build();
    world.getEntityManager().registerEntityStore(ids);
    // Only the subscription of all entities hears of one that is created and deleted unflushed.
    subscribe(world, Aspect.all(), this::appeared, this::deleted);
    subscribe(world, Aspect.all(MachineComponent.class), this::handlesAdded, this::handlesRemoved);
  }

  static void subscribe(
      World world, Aspect.Builder aspect, Consumer<IntBag> inserted, Consumer<IntBag> removed) {
    world
        .getAspectSubscriptionManager()
        .get(aspect)
        .addSubscriptionListener(
            new EntitySubscription.SubscriptionListener() {
              @Override
              public void inserted(IntBag entities) {
                inserted.accept(entities);
              }

              @Override
              public void removed(IntBag entities) {
                removed.accept(entities);
              }
            });
  }

  /** Returns how many entities have a row. */
  public int count() {
    return count;
  }

  /** Gives an entity a machine, or throws and changes nothing. */
  public void add(int entity, Crowd crowd) {
    if (!deletions.exists(entity)) {
      throw new IllegalArgumentException(
          "There is no entity " + entity + ". Create it before adding a machine.");
    }
    Crowd present = directory.crowdOf(entity);
    boolean hadHandle = handles.has(entity);
    if (present != null && hadHandle) {
      throw new IllegalArgumentException(
          "Entity "
              + entity
              + " already has the machine '"
              + present.chart.name()
              + "'. Remove that first; parallel states cover independent concerns.");
    }
    addHandle.transmute(entity);
    if (hadHandle ? deletions.isPending(entity) : !handles.has(entity)) {
      throw new IllegalArgumentException(
          "Entity " + entity + " has been deleted. Add the machine to a living one.");
    }
    try {
      bind(entity, crowd);
    } catch (Throwable fromFactory) {
      if (!hadHandle) {
        handles.remove(entity);
      }
      throw fromFactory;
    }
  }

  /** Takes an entity's machine away; its exit hooks run when the engine next drains. */
  public void remove(int entity) {
    detach(entity, false);
    handles.remove(entity);
    expectBack(entity);
  }

  boolean awaitsRow(int entity) {
    return deletions.exists(entity) && hasUnboundHandle(entity);
  }

  /** Gives a row to an entity whose handle no flush has announced yet, and returns whether. */
  boolean adoptEarly(int entity) {
    if (!awaitsRow(entity) || (deletions.isPending(entity) && isLeak(entity))) {
      return false;
    }
    addHandle.transmute(entity);
    bind(entity, engine.crowds.named(handles.get(entity).machine, entity));
    return true;
  }

  /** Does so for all such entities. Artemis tells nobody of them, so it asks each without a row. */
  public void adoptAllEarly() {
    int first = newcomers.size();
    for (int id = seated.nextClearBit(0);
        id < ids.capacity && world.getEntity(id) != null;
        id = seated.nextClearBit(id + 1)) {
      noteIfUnbound(id);
    }
    adoptNoted(first, true);
  }

  private boolean hasUnboundHandle(int entity) {
    return handles.has(entity) && Handles.isUnbound(handles.get(entity));
  }

  private void noteIfUnbound(int entity) {
    if (hasUnboundHandle(entity)) {
      newcomers.add((long) Handles.turnOf(handles.get(entity)) << Integer.SIZE | entity);
    }
  }

  /**
   * Adopts in the order in which the handles were given, which a replay repeats and ids do not.
   * Nothing may escape a subscription's listener: later ones would lose the batch for good.
   *
   * @param early whether their flush is still to come, and will report what is wrong with one
   */
  private void adoptNoted(int first, boolean early) {
    int end = newcomers.size();
    LongArrays.quickSort(newcomers.elements(), first, end);
    for (int i = first; i < end; i++) {
      int entity = (int) newcomers.getLong(i);
      try {
        if (early) {
          adoptEarly(entity);
        } else if (hasUnboundHandle(entity)) {
          bind(entity, engine.crowds.named(handles.get(entity).machine, entity));
        }
      } catch (Throwable error) {
        if (!early) {
          engine.stage.faults.throwLater(error);
        }
      }
    }
    newcomers.size(first);
  }

  private void bind(int entity, Crowd crowd) {
    engine.departures.forget(entity);
    long tenure = engine.seating.vacancies.take();
    int place = engine.seating.findPlace(crowd, tenure);
    Page page = directory.pageAt(place);
    int row = page.row(place);
    crowd.table.add(row, entity);
    try {
      crowd.runFactories(row, variable -> false);
    } catch (Throwable fromFactory) {
      crowd.table.release(row);
      engine.seating.vacancies.vacate(tenure, false);
      throw fromFactory;
    }
    seat(entity, place);
  }

  /** Ties a living entity to a row, and gives it a handle if it has none. */
  public void seat(int entity, int place) {
    Crowd crowd = directory.crowdAt(place);
    addHandle.transmute(entity);
    MachineComponent handle = handles.get(entity);
    handle.machine = crowd.chart.name();
    Handles.bind(handle, entity, release);
    engine.crowds.setDormant(crowd, false);
    count += seated.get(entity) ? 0 : 1;
    seated.set(entity);
    directory.put(entity, place);
  }

  /** Unties an entity from its row, which the caller disposes of, and leaves it the handle. */
  public int unseat(int entity) {
    int place = directory.placeOf(entity);
    count--;
    seated.clear(entity);
    directory.put(entity, Directory.NOWHERE);
    engine.walks.skip(place);
    return place;
  }

  /** Takes the handle from an entity whose row the caller disposes of. No hook runs. */
  public void dismiss(int entity) {
    Handles.retire(handles.get(entity), null);
    unseat(entity);
    handles.remove(entity);
  }

  /**
   * Brings the rows up to date with all that Artemis has been told, as the start of a frame does.
   */
  public void flush() {
    flush.process();
    catchUp();
  }

  /** Does what is left to do after a flush. */
  void catchUp() {
    // Artemis announces no removal of a handle that it has not announced, so these exit hooks are
    // late. What they add and delete must take effect as if they had run in the flush.
    while (engine.departures.anyAwaitsHooks() && !engine.isBusy()) {
      engine.drainIfIdle();
      flush.process();
    }
    engine.drainIfIdle();
    engine.departures.releaseAll();
    // In the order of the calls that took their handles.
    for (int i = 0; i < maybeBack.size(); i++) {
      try {
        adoptEarly(maybeBack.getInt(i));
      } catch (Throwable error) {
        engine.stage.faults.throwLater(error);
      }
    }
    maybeBack.clear();
    isMaybeBack.clear();
  }

  /** Takes the row from an entity whose handle Artemis will take back later. */
  private void detach(int entity, boolean deleted) {
    if (seated.get(entity)) {
      Handles.retire(handles.get(entity), deleted ? purged : null);
      leave(entity, deleted);
    }
  }

  /** Artemis is in the middle of taking a handle back, so no hook may run here. */
  private void released(int entity) {
    leave(entity, false);
    expectBack(entity);
  }

  private void expectBack(int entity) {
    maybeBack.add(entity);
    isMaybeBack.set(entity);
  }

  private void leave(int entity, boolean deleted) {
    // The running callback may be this entity's, whose row cannot be looked up afterwards.
    engine.main.locate();
    engine.departures.add(entity, unseat(entity), deleted);
  }

  /**
   * Removes the handles that a mapper gave to deleted entities: their ids' next owners would get
   * them.
   */
  void removeLeaks() {
    for (int i = 0; i < deletedInFrame.size(); i++) {
      int entity = deletedInFrame.getInt(i);
      if (hasUnboundHandle(entity) && deletions.exists(entity) && deletions.isPending(entity)) {
        handles.remove(entity);
      }
    }
    deletedInFrame.clear();
  }

  private void appeared(IntBag entities) {
    for (int i = 0; i < entities.size(); i++) {
      int entity = entities.get(i);
      if (deletions.appeared(entity) && hasUnboundHandle(entity) && isLeak(entity)) {
        handles.remove(entity);
      }
    }
  }

  /** Returns whether a mapper gave the handle to an entity that had been deleted before. */
  private boolean isLeak(int entity) {
    components.clear();
    return !world
        .getComponentManager()
        .getComponentsFor(entity, components)
        .contains(handles.get(entity));
  }

  private void deleted(IntBag entities) {
    engine.departures.announce(entities);
    // In a loop that only reads, the processor waits for many handles at once.
    boolean anyUnbound = false;
    for (int i = 0; i < entities.size(); i++) {
      anyUnbound |= hasUnboundHandle(entities.get(i));
    }
    for (int i = 0; i < entities.size(); i++) {
      int entity = entities.get(i);
      detach(entity, true);
      if (anyUnbound && hasUnboundHandle(entity) && deletions.exists(entity)) {
        handles.remove(entity);
      }
      deletedInFrame.add(entity);
    }
    engine.drainIfIdle();
    for (int i = 0; i < entities.size(); i++) {
      deletions.deleted(entities.get(i));
    }
  }

  private void handlesAdded(IntBag entities) {
    // Leavers give up their seats first, also those that Artemis does not announce.
    engine.drainIfIdle();
    int first = newcomers.size();
    for (int i = 0; i < entities.size(); i++) {
      // One that is back is announced only if its first handle was not, as after a load.
      if (!isMaybeBack.get(entities.get(i))) {
        noteIfUnbound(entities.get(i));
      }
    }
    adoptNoted(first, false);
  }

  private void handlesRemoved(IntBag entities) {
    for (int i = 0; i < entities.size(); i++) {
      if (!handles.has(entities.get(i))) {
        detach(entities.get(i), false);
      }
    }
    engine.drainIfIdle();
  }

  /**
   * Artemis tells how many ids there can be only to the bit vectors that are registered with it.
   */
  private static final class Capacity extends BitVector {
    int capacity;

    @Override
    public void ensureCapacity(int bits) {
      capacity = bits;
    }
  }
}
