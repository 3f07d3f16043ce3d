package dev.hfsm.runtime.internal;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.EntityTransmuter;
import com.artemis.EntityTransmuterFactory;
import com.artemis.World;
import com.artemis.utils.Bag;
import com.artemis.utils.IntBag;
import dev.hfsm.component.MachineComponent;
import dev.hfsm.component.internal.Handles;
import dev.hfsm.table.internal.Table;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps rows and handle components in step, through every way in and out that Artemis has. An
 * entity loses its row at once; the row runs its exit hooks when no other callback is running.
 */
public final class Membership {
  private final Engine engine;
  private final World world;
  private final Deletions deletions;
  private final ComponentMapper<MachineComponent> handles;
  private final EntityTransmuter addHandle;
  private final IntConsumer release = this::released;

  private final List<Crowd> leavingCrowds = new ArrayList<>();
  private final IntArrayList leavingRows = new IntArrayList();
  private final Flush flush;
  private int retired;

  /** Entities that lost their handle and may have got another, of which Artemis tells nobody. */
  private final IntArrayList maybeBack = new IntArrayList();

  private final IntArrayList deletedInFrame = new IntArrayList();
  private final Bag<Component> components = new Bag<>();

  Membership(Engine engine, World world, Deletions deletions) {
    this.engine = engine;
    this.world = world;
    this.deletions = deletions;
    flush = new Flush(world);
    handles = world.getMapper(MachineComponent.class);
    addHandle = new EntityTransmuterFactory(world).add(MachineComponent.class).build();
    // Only the subscription of all entities hears of one that is created and deleted unflushed.
    subscribe(Aspect.all(), this::appeared, this::deleted);
    subscribe(Aspect.all(MachineComponent.class), this::handlesAdded, this::handlesRemoved);
  }

  private void subscribe(
      Aspect.Builder aspect, Consumer<IntBag> inserted, Consumer<IntBag> removed) {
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

  /** Gives an entity a machine, or throws and changes nothing. */
  public void add(int entity, Crowd crowd) {
    if (!deletions.exists(entity)) {
      throw new IllegalArgumentException(
          "There is no entity " + entity + ". Create it before adding a machine.");
    }
    Crowd present = engine.directory.crowdOf(entity);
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
    } catch (RuntimeException fromFactory) {
      if (!hadHandle) {
        handles.remove(entity);
      }
      throw fromFactory;
    }
  }

  /** Takes an entity's machine away; its exit hooks run when the engine next drains. */
  public void remove(int entity) {
    detach(entity);
    handles.remove(entity);
    maybeBack.add(entity);
  }

  /** Gives a row to an entity whose handle no flush has announced yet, and returns its crowd. */
  public @Nullable Crowd adoptEarly(int entity) {
    if (deletions.exists(entity) && hasUnboundHandle(entity) && !deletions.isPending(entity)) {
      addHandle.transmute(entity);
      adopt(entity);
    }
    return engine.directory.crowdOf(entity);
  }

  private boolean hasUnboundHandle(int entity) {
    return handles.has(entity) && Handles.isUnbound(handles.get(entity));
  }

  private void adopt(int entity) {
    bind(entity, engine.crowds.named(handles.get(entity).machine, entity));
  }

  private void bind(int entity, Crowd crowd) {
    Table table = crowd.table;
    int row = table.add(entity);
    try {
      crowd.runFactories(row, variable -> false);
    } catch (RuntimeException fromFactory) {
      table.release(row);
      throw fromFactory;
    }
    seat(entity, crowd, row);
  }

  /** Ties a living entity to a row, and gives it a handle if it has none. */
  public void seat(int entity, Crowd crowd, int row) {
    addHandle.transmute(entity);
    MachineComponent handle = handles.get(entity);
    handle.machine = crowd.chart.name();
    Handles.bind(handle, entity, release);
    engine.directory.put(entity, crowd, row);
  }

  /** Takes the handle from an entity whose row the caller disposes of. No hook runs. */
  public void unseat(int entity) {
    Handles.retire(handles.get(entity));
    engine.directory.remove(entity);
    handles.remove(entity);
  }

  /**
   * Brings the rows up to date with all that Artemis has been told, as the start of a frame does.
   */
  public void flush() {
    flush.process();
    engine.drainIfIdle();
    adoptReturned();
  }

  /** Takes the row from an entity whose handle Artemis will take back later. */
  private void detach(int entity) {
    if (engine.directory.crowdOf(entity) != null) {
      Handles.retire(handles.get(entity));
      leave(entity);
    }
  }

  /** Artemis is in the middle of taking a handle back, so no hook may run here. */
  private void released(int entity) {
    leave(entity);
    maybeBack.add(entity);
  }

  private void leave(int entity) {
    Crowd crowd = Objects.requireNonNull(engine.directory.crowdOf(entity));
    int row = engine.directory.rowOf(entity);
    engine.directory.remove(entity);
    crowd.table.setLeaving(row);
    leavingCrowds.add(crowd);
    leavingRows.add(row);
  }

  /** Stops one row that has lost its entity, and returns whether there was one. */
  boolean retireOne() {
    if (retired == leavingRows.size()) {
      leavingCrowds.clear();
      leavingRows.clear();
      retired = 0;
      return false;
    }
    Crowd crowd = leavingCrowds.get(retired);
    crowd.lifecycle.retire(leavingRows.getInt(retired++));
    crowd.context.release();
    return true;
  }

  /** Adopts the handles that came back between two flushes. */
  void adoptReturned() {
    for (int i = 0; i < maybeBack.size(); i++) {
      try {
        adoptEarly(maybeBack.getInt(i));
      } catch (RuntimeException error) {
        engine.faults.throwLater(error);
      }
    }
    maybeBack.clear();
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
      if (deletions.appeared(entity) && hasUnboundHandle(entity)) {
        components.clear();
        if (!world
            .getComponentManager()
            .getComponentsFor(entity, components)
            .contains(handles.get(entity))) {
          handles.remove(entity);
        }
      }
    }
  }

  private void deleted(IntBag entities) {
    for (int i = 0; i < entities.size(); i++) {
      int entity = entities.get(i);
      detach(entity);
      if (hasUnboundHandle(entity) && deletions.exists(entity)) {
        handles.remove(entity);
      }
      deletedInFrame.add(entity);
    }
    engine.drainIfIdle();
    for (int i = 0; i < entities.size(); i++) {
      deletions.deleted(entities.get(i));
    }
  }

  /** Nothing may escape a subscription's listener: later ones would lose the batch for good. */
  private void handlesAdded(IntBag entities) {
    for (int i = 0; i < entities.size(); i++) {
      try {
        if (hasUnboundHandle(entities.get(i))) {
          adopt(entities.get(i));
        }
      } catch (RuntimeException error) {
        engine.faults.throwLater(error);
      }
    }
  }

  private void handlesRemoved(IntBag entities) {
    for (int i = 0; i < entities.size(); i++) {
      if (!handles.has(entities.get(i))) {
        detach(entities.get(i));
      }
    }
    engine.drainIfIdle();
  }
}
