package dev.hfsm.runtime.internal.saved;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.Engine;
import dev.hfsm.table.internal.Generations;
import dev.hfsm.table.internal.Table;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A copy of all tables of a world, whose memory serves one capture after another. */
public final class Copy {
  /** The crowds that were copied, and beside each its twin. Null before the first capture. */
  Crowd @Nullable [] crowds;

  Table[] twins = {};
  final Generations generations = new Generations();
  double accumulator;

  private final Engine engine;

  /**
   * By entity, one more than its table's index in the high half and its row in the low; 0 for none.
   */
  private long[] places = {};

  private boolean placesKnown;

  public Copy(Engine engine) {
    this.engine = engine;
  }

  public void capture() {
    engine.requireIdle("capture");
    engine.membership().flush();
    Crowd[] all = engine.crowds.all();
    if (!Arrays.equals(all, crowds)) {
      crowds = all;
      twins = new Table[all.length];
      Arrays.setAll(twins, i -> new Table(all[i].chart, generations, engine.settings.seed()));
    }
    for (int i = 0; i < all.length; i++) {
      twins[i].copyFrom(all[i].table);
    }
    generations.catchUp(engine.generations);
    accumulator = engine.frame.accumulator;
    placesKnown = false;
  }

  Crowd[] captured() {
    if (crowds == null) {
      throw new IllegalStateException("The snapshot is empty. Call capture first.");
    }
    return crowds;
  }

  /** Returns a number that tells the row that an entity had from all others; 0 if it had none. */
  long placeOf(int entity) {
    if (!placesKnown) {
      findPlaces();
    }
    return entity < places.length ? places[entity] : 0;
  }

  private void findPlaces() {
    Arrays.fill(places, 0);
    for (int i = 0; i < twins.length; i++) {
      Table twin = twins[i];
      if (places.length <= twin.highestEntity) {
        places = Arrays.copyOf(places, twin.highestEntity + twin.highestEntity / 2 + 1);
      }
      for (int row = 0; row < twin.columns.end(); row++) {
        int entity = twin.entities.get(row);
        if (entity != EntityVar.NONE) {
          places[entity] = (i + 1L) << Integer.SIZE | row;
        }
      }
    }
    placesKnown = true;
  }
}
