package dev.hfsm.runtime.internal.saved;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.Deletions;
import dev.hfsm.runtime.internal.Engine;
import dev.hfsm.table.internal.EntityValues;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.Values;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Puts a copy's tables back, and squares them with the entities that have come and gone since. */
public final class Rollback {
  private final Engine engine;
  private final Copy copy;

  /** For each entity that has been deleted since the capture, the one that stands in, or none. */
  private final Int2IntMap standIns = new Int2IntOpenHashMap();

  private final IntSet taken = new IntOpenHashSet();
  private boolean anyDeleted;

  public Rollback(Engine engine, Copy copy) {
    this.engine = engine;
    this.copy = copy;
  }

  /** Returns how many rows were left out, because their entity is deleted and none stands in. */
  public int restore(IntUnaryOperator revive) {
    engine.requireIdle("restore");
    requireSameMachines();
    engine.membership().flush();
    anyDeleted = copy.generations.deletions != engine.generations.deletions;
    if (anyDeleted) {
      findStandIns(revive);
      engine.drainIfIdle();
    }
    Crowd[] crowds = engine.crowds.all();
    for (int i = 0; i < crowds.length; i++) {
      unseatNewcomers(crowds[i], i < copy.twins.length ? copy.twins[i] : null);
    }
    int lost = 0;
    for (int i = 0; i < copy.twins.length; i++) {
      crowds[i].table.copyFrom(copy.twins[i]);
      crowds[i].context.release();
      lost += seatReturners(crowds[i], copy.twins[i]);
      if (anyDeleted) {
        redirectVariables(crowds[i].table, copy.twins[i]);
      }
    }
    engine.frame.accumulator = copy.accumulator;
    engine.membership().flush();
    return lost;
  }

  private void requireSameMachines() {
    Crowd[] captured = copy.captured();
    for (int i = 0; i < captured.length; i++) {
      if (engine.crowds.all()[i] != captured[i]) {
        throw new IllegalStateException(
            "Machine '"
                + captured[i].chart.name()
                + "' has been replaced since the snapshot was captured. Capture again after replace; a save loads across it.");
      }
    }
  }

  private boolean isDeleted(int entity) {
    return anyDeleted
        && entity != EntityVar.NONE
        && copy.generations.of(entity) != engine.generations.of(entity);
  }

  private int now(int entity) {
    return isDeleted(entity) ? standIns.get(entity) : entity;
  }

  private void findStandIns(IntUnaryOperator revive) {
    standIns.clear();
    taken.clear();
    for (Table twin : copy.twins) {
      for (int row = 0; row < twin.columns.end(); row++) {
        findStandIn(twin.entities.get(row), revive);
      }
    }
    for (Table twin : copy.twins) {
      for (Values values : twin.values) {
        if (values instanceof EntityValues references) {
          for (int row = 0; row < twin.columns.end(); row++) {
            findStandIn(references.get(row), revive);
            findStandIn(references.resetValue(row), revive);
          }
        }
      }
    }
  }

  private void findStandIn(int entity, IntUnaryOperator revive) {
    if (!isDeleted(entity) || standIns.containsKey(entity)) {
      return;
    }
    int standIn = revive.applyAsInt(entity);
    Deletions deletions = engine.deletions();
    if (standIn != EntityVar.NONE
        && (!deletions.exists(standIn)
            || deletions.isPending(standIn)
            || !taken.add(standIn)
            || (copy.placeOf(standIn) != 0 && !isDeleted(standIn)))) {
      throw new IllegalArgumentException(
          "Entity "
              + standIn
              + " cannot stand in for the deleted entity "
              + entity
              + ": it is deleted, does not exist or stands for another. Give a new entity, or EntityVar.NONE.");
    }
    standIns.put(entity, standIn);
  }

  /** Takes the machine from each entity whose row was not its own at the capture. */
  private void unseatNewcomers(Crowd crowd, @Nullable Table twin) {
    Table table = crowd.table;
    for (int row = 0; row < table.columns.end(); row++) {
      int entity = table.entities.get(row);
      if (entity != EntityVar.NONE
          && (twin == null || twin.entities.get(row) != entity || isDeleted(entity))) {
        engine.membership().unseat(entity);
      }
    }
    if (twin == null && table.hasHadRows()) {
      // A replay must get the same rows and the same clock as the first run.
      table.copyFrom(new Table(crowd.chart, copy.generations, engine.settings.seed()));
    }
  }

  private int seatReturners(Crowd crowd, Table twin) {
    Table table = crowd.table;
    int lost = 0;
    for (int row = 0; row < twin.columns.end(); row++) {
      int before = twin.entities.get(row);
      int entity = now(before);
      if (entity == EntityVar.NONE && before != EntityVar.NONE) {
        crowd.lifecycle.discard(row);
        lost++;
      } else if (entity != EntityVar.NONE && engine.directory.crowdOf(entity) == null) {
        table.assign(row, entity);
        table.dice.resume(row, twin.dice.seed(row), twin.dice.draws.get(row));
        engine.membership().seat(entity, crowd, row);
      }
    }
    return lost;
  }

  private void redirectVariables(Table table, Table twin) {
    for (int variable = 0; variable < twin.values.length; variable++) {
      if (twin.values[variable] instanceof EntityValues before) {
        EntityValues references = (EntityValues) table.values[variable];
        for (int row = 0; row < twin.columns.end(); row++) {
          if (table.entities.get(row) != EntityVar.NONE
              && (isDeleted(before.get(row)) || isDeleted(before.resetValue(row)))) {
            references.set(row, now(before.resetValue(row)));
            references.keep(row);
            references.set(row, now(before.get(row)));
          }
        }
      }
    }
  }
}
