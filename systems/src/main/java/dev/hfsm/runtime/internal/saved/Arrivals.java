package dev.hfsm.runtime.internal.saved;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.runtime.Dropped;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.Engine;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * Gives living entities saved rows: first all of them without a hook, then each what its machine
 * lacks.
 */
public final class Arrivals {
  final Losses losses = new Losses();

  private final Engine engine;
  private final Map<Crowd, Counterparts> counterparts = new HashMap<>();
  private final IntArrayList arrived = new IntArrayList();

  public Arrivals(Engine engine) {
    this.engine = engine;
  }

  /**
   * Puts a saved row in the place of the one that its entity has, if any. The engine must be busy.
   *
   * @param entities gives the living entity, or none, for an id in the save
   */
  public void place(int id, SavedRow saved, IntUnaryOperator entities) {
    int entity = entities.applyAsInt(id);
    if (entity == EntityVar.NONE) {
      losses.add(saved.machine(), Dropped.Kind.ENTITY, "", id);
      return;
    }
    Crowd before = engine.directory.crowdOf(entity);
    if (before != null) {
      before.lifecycle.discard(engine.directory.rowOf(entity));
    }
    Crowd crowd = engine.crowds.named(saved.machine());
    int row = crowd.table.add(entity);
    engine.membership().seat(entity, crowd, row);
    Counterparts found = counterparts.computeIfAbsent(crowd, each -> new Counterparts(each.chart));
    new Fitting(crowd, found, saved, row, losses).fit(entities);
    arrived.add(entity);
  }

  /** Enters what the placed rows lack, and returns what they lost. */
  public List<Dropped> complete() {
    for (int i = 0; i < arrived.size(); i++) {
      int entity = arrived.getInt(i);
      Crowd crowd = engine.directory.crowdOf(entity);
      if (crowd != null) {
        crowd.mending.fillActive(engine.directory.rowOf(entity));
      }
    }
    return losses.list();
  }
}
