package dev.hfsm.runtime.internal.saved;

import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.Page;
import dev.hfsm.runtime.internal.world.Engine;
import dev.hfsm.runtime.internal.world.Vacancies;
import dev.hfsm.table.internal.Generations;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Seats;
import dev.hfsm.table.internal.Table;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A copy of all tables of a world, whose memory serves one capture after another. */
public final class Copy {
  /** The crowds that were copied, and beside each its twin. Null before the first capture. */
  Crowd @Nullable [] crowds;

  Table[] twins = {};
  boolean[] dormant = {};
  final Generations generations = new Generations();
  final Vacancies vacancies = new Vacancies();
  double accumulator;

  private final Engine engine;

  /** By entity, as {@link #seatOf} gives them. */
  private int[] seats = {};

  private boolean seatsKnown;

  public Copy(Engine engine) {
    this.engine = engine;
  }

  public void capture() {
    engine.requireIdle("capture");
    engine.membership().flush();
    engine.stage.replies.handOver(engine.directory);
    Crowd[] all = engine.crowds.all();
    if (!Arrays.equals(all, crowds)) {
      crowds = all;
      twins = new Table[all.length];
      dormant = new boolean[all.length];
      Arrays.setAll(twins, i -> new Table(all[i].chart, generations, engine.settings.seed()));
    }
    for (int i = 0; i < all.length; i++) {
      twins[i].copyFrom(all[i].table);
      dormant[i] = engine.crowds.isDormant(all[i]);
    }
    generations.catchUp(engine.stage.generations);
    vacancies.copyFrom(engine.seating.vacancies);
    accumulator = engine.frame.accumulator;
    seatsKnown = false;
  }

  Crowd[] captured() {
    if (crowds == null) {
      throw new IllegalStateException("The snapshot is empty. Call capture first.");
    }
    return crowds;
  }

  /** Returns the position of a crowd among those that were copied, or -1 if it came later. */
  int indexOf(Crowd crowd) {
    Crowd[] captured = captured();
    for (int i = 0; i < captured.length; i++) {
      if (captured[i] == crowd) {
        return i;
      }
    }
    return -1;
  }

  /** Returns the rows that a page had at the capture. */
  static long rowsOf(Table twin, Page page) {
    return page.index < twin.pages() ? twin.occupied.word(page.index) : 0;
  }

  /** Returns one more than the seat that an entity had; 0 if it had none. */
  int seatOf(int entity) {
    if (!seatsKnown) {
      findSeats();
    }
    return entity < seats.length ? seats[entity] : 0;
  }

  private void findSeats() {
    Arrays.fill(seats, 0);
    for (int i = 0; i < twins.length; i++) {
      Table twin = twins[i];
      if (seats.length <= twin.highestEntity) {
        seats = Arrays.copyOf(seats, twin.highestEntity + twin.highestEntity / 2 + 1);
      }
      List<Page> pages = captured()[i].pages;
      for (int position = 0; position < pages.size(); position++) {
        Page page = pages.get(position);
        for (long rest = rowsOf(twin, page); rest != 0; rest &= rest - 1) {
          int row = Rows.first(page.index, rest);
          seats[twin.entities.get(row)] = Seats.seat(twin.seats.tenureOf(row)) + 1;
        }
      }
    }
    seatsKnown = true;
  }
}
