package dev.hfsm.runtime.internal.saved;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.runtime.internal.executor.Attachments;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.Directory;
import dev.hfsm.runtime.internal.executor.Executor;
import dev.hfsm.runtime.internal.executor.Lifecycle;
import dev.hfsm.runtime.internal.executor.Page;
import dev.hfsm.runtime.internal.executor.Watched.Happening;
import dev.hfsm.runtime.internal.world.Deletions;
import dev.hfsm.runtime.internal.world.Engine;
import dev.hfsm.table.internal.EntityValues;
import dev.hfsm.table.internal.Rows;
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
  private final Executor x;
  private final Copy copy;

  /** For each entity that has been deleted since the capture, the one that stands in, or none. */
  private final Int2IntMap standIns = new Int2IntOpenHashMap();

  private final IntSet taken = new IntOpenHashSet();
  private boolean anyDeleted;

  public Rollback(Engine engine, Copy copy) {
    this.engine = engine;
    this.x = engine.main;
    this.copy = copy;
  }

  /** Returns how many rows were left out, because their entity is deleted and none stands in. */
  public int restore(IntUnaryOperator revive) {
    engine.requireIdle("restore");
    requireSameMachines();
    engine.membership().flush();
    anyDeleted = copy.generations.deletions != engine.stage.generations.deletions;
    if (anyDeleted) {
      findStandIns(revive);
      engine.membership().flush();
    }
    engine.stage.replies.discard();
    engine.seating.vacancies.copyFrom(copy.vacancies);
    Crowd[] crowds = engine.crowds.all();
    for (Crowd crowd : crowds) {
      int index = copy.indexOf(crowd);
      dismissNewcomers(crowd, index < 0 ? null : copy.twins[index]);
      engine.crowds.setDormant(crowd, index < 0 || copy.dormant[index]);
    }
    for (int i = 0; i < copy.twins.length; i++) {
      Crowd crowd = copy.captured()[i];
      crowd.watched.note(crowd.watched.row, Happening.RESTORED, "");
      crowd.table.copyFrom(copy.twins[i]);
    }
    engine.directory.forgetCalls(true);
    int lost = 0;
    for (int i = 0; i < copy.twins.length; i++) {
      Crowd crowd = copy.captured()[i];
      lost += seatReturners(crowd, copy.twins[i]);
      if (anyDeleted) {
        redirectVariables(crowd.table, copy.twins[i]);
      }
    }
    engine.frame.accumulator = copy.accumulator;
    engine.membership().flush();
    return lost;
  }

  private void requireSameMachines() {
    for (Crowd captured : copy.captured()) {
      if (engine.crowds.named(captured.chart.name()) != captured) {
        throw new IllegalStateException(
            "Machine '"
                + captured.chart.name()
                + "' has been replaced since the snapshot was captured. Capture again after replace; a save loads across it.");
      }
    }
  }

  private boolean isDeleted(int entity) {
    return anyDeleted
        && entity != EntityVar.NONE
        && copy.generations.of(entity) != engine.stage.generations.of(entity);
  }

  private int now(int entity) {
    return isDeleted(entity) ? standIns.get(entity) : entity;
  }

  private void findStandIns(IntUnaryOperator revive) {
    standIns.clear();
    taken.clear();
    for (Table twin : copy.twins) {
      for (int row = 0; row < twin.end(); row++) {
        findStandIn(twin.entities.get(row), revive);
      }
    }
    for (Table twin : copy.twins) {
      for (Values values : twin.values) {
        if (values instanceof EntityValues references) {
          for (int row = 0; row < twin.end(); row++) {
            findStandIn(references.whole(row), revive);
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
            || (copy.seatOf(standIn) != 0 && !isDeleted(standIn)))) {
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
  private void dismissNewcomers(Crowd crowd, @Nullable Table twin) {
    Table table = crowd.table;
    for (int position = 0; position < crowd.pages.size(); position++) {
      Page page = crowd.pages.get(position);
      for (long rest = table.occupied.word(page.index); rest != 0; rest &= rest - 1) {
        int row = Rows.first(page.index, rest);
        int entity = table.entities.get(row);
        if (twin == null || twin.entities.get(row) != entity || isDeleted(entity)) {
          x.moveTo(page);
          Attachments.strip(x, row, component -> false);
          engine.membership().dismiss(entity);
        }
      }
    }
    if (twin == null && table.hasHadRows()) {
      // A replay must get the same rows and the same clock as the first run.
      table.copyFrom(new Table(crowd.chart, copy.generations, engine.settings.seed()));
    }
  }

  private int seatReturners(Crowd crowd, Table twin) {
    Table table = crowd.table;
    boolean needsCare = !crowd.plan.components.isEmpty() || table.tickets.entries.size() > 0;
    int lost = 0;
    for (int position = 0; position < crowd.pages.size(); position++) {
      Page page = crowd.pages.get(position);
      x.moveTo(page);
      for (long rest = Copy.rowsOf(twin, page); rest != 0; rest &= rest - 1) {
        int row = Rows.first(page.index, rest);
        int entity = now(twin.entities.get(row));
        if (entity == EntityVar.NONE) {
          Lifecycle.discard(x, row);
          engine.seating.vacancies.vacate(table.seats.tenureOf(row), true);
          table.release(row);
          lost++;
          continue;
        }
        if (engine.directory.placeOf(entity) == Directory.NOWHERE) {
          table.assign(row, entity);
          engine.membership().seat(entity, page.place(row));
        }
        if (needsCare) {
          table.tickets.reopenFutures(row);
          Attachments.match(x, row);
        }
      }
    }
    return lost;
  }

  private void redirectVariables(Table table, Table twin) {
    for (int variable = 0; variable < twin.values.length; variable++) {
      if (twin.values[variable] instanceof EntityValues before) {
        EntityValues references = (EntityValues) table.values[variable];
        for (int row = 0; row < twin.end(); row++) {
          if (table.entities.get(row) != EntityVar.NONE
              && (isDeleted(before.whole(row)) || isDeleted(before.resetValue(row)))) {
            references.setWhole(row, now(before.resetValue(row)));
            references.keep(row);
            references.setWhole(row, now(before.whole(row)));
          }
        }
      }
    }
  }
}
