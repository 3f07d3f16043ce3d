package dev.hfsm;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.runtime.Dropped;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import java.util.List;

/** What became of the entities in a save. It is immutable. */
public final class Loaded {
  private final Int2IntMap counterparts;
  private final int[] entities;
  private final List<Dropped> dropped;

  Loaded(Int2IntMap counterparts, int[] entities, List<Dropped> dropped) {
    this.counterparts = counterparts;
    this.entities = entities;
    this.dropped = dropped;
  }

  /** Returns a new array of the entities that were loaded, in the order of the save. */
  public int[] entities() {
    return entities.clone();
  }

  /** Returns the entity that stands for an id in the save, or {@link EntityVar#NONE}. */
  public int entity(int savedId) {
    return counterparts.getOrDefault(savedId, EntityVar.NONE);
  }

  /** Returns what found no place in this world's machines; nothing if they are unchanged. */
  public List<Dropped> dropped() {
    return dropped;
  }
}
