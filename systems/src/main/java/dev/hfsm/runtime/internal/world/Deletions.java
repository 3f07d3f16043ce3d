package dev.hfsm.runtime.internal.world;

import com.artemis.EntityTransmuter;
import com.artemis.EntityTransmuterFactory;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.annotations.Fluid;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.table.internal.Generations;
import java.util.BitSet;

/** Tells living entities from deleted ones, which Artemis calls active until the frame ends. */
public final class Deletions {
  private final World world;
  private final Generations generations;
  private final EntityTransmuter addProbe;
  private final EntityTransmuter removeProbe;

  /** The ids whose deletion has been heard, and whose next owner has not. */
  private final BitSet heard = new BitSet();

  Deletions(World world, Generations generations) {
    this.world = world;
    this.generations = generations;
    addProbe = new EntityTransmuterFactory(world).add(Probe.class).build();
    removeProbe = new EntityTransmuterFactory(world).remove(Probe.class).build();
  }

  void deleted(int entity) {
    generations.deleted(entity);
    heard.set(entity);
  }

  /** Notes that an entity has appeared, and returns whether its id was used before. */
  boolean appeared(int entity) {
    boolean reused = heard.get(entity);
    heard.clear(entity);
    return reused;
  }

  /** Returns whether an id is that of an entity, even of one that awaits deletion. */
  public boolean exists(int entity) {
    try {
      return world.getEntity(entity) != null && world.getEntityManager().isActive(entity);
    } catch (IndexOutOfBoundsException beyondAllIds) {
      return false;
    }
  }

  /** Nothing public tells of a pending deletion, but Artemis ignores a transmuter during one. */
  public boolean isPending(int entity) {
    int composition = world.compositionId(entity);
    addProbe.transmute(entity);
    boolean ignored = world.compositionId(entity) == composition;
    removeProbe.transmute(entity);
    return ignored;
  }

  /**
   * Returns what an {@code entity} variable may hold of an id: nothing that its next owner gets.
   */
  public int livingOrNone(int entity) {
    return entity >= 0 && exists(entity) && !(heard.get(entity) && isPending(entity))
        ? entity
        : EntityVar.NONE;
  }

  /** Does so during a parallel part of a frame, which follows a flush and may not probe. */
  int unheardOrNone(int entity) {
    return entity >= 0 && exists(entity) && !heard.get(entity) ? entity : EntityVar.NONE;
  }

  /** Is on an entity only during {@link #isPending}. */
  @Fluid(exclude = true)
  public static final class Probe extends PooledComponent {
    @Override
    protected void reset() {}
  }
}
