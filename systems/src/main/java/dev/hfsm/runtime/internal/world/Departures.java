package dev.hfsm.runtime.internal.world;

import com.artemis.Aspect;
import com.artemis.World;
import com.artemis.utils.IntBag;
import dev.hfsm.component.MachineComponent;
import dev.hfsm.runtime.internal.executor.Attachments;
import dev.hfsm.runtime.internal.executor.Directory;
import dev.hfsm.runtime.internal.executor.Executor;
import dev.hfsm.runtime.internal.executor.Lifecycle;
import dev.hfsm.runtime.internal.executor.Page;
import dev.hfsm.runtime.internal.loops.Cursor;
import dev.hfsm.table.internal.Table;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.BitSet;

/**
 * The rows whose entities have lost them. Each runs its exit hooks when no other callback is
 * running, and then lingers until Artemis has told every system, whose clean-up may still read it.
 */
public final class Departures {
  private final Executor x;
  private final Seating seating;
  private final Directory directory;

  /** Twice the place of each row that awaits its exit hooks, and one more if it was deleted. */
  private final IntArrayList waiting = new IntArrayList();

  /** How many of them have retired, and how many are in order. */
  private int retired;

  private int sorted;
  private boolean retiring;

  /** The places that retire next, as many as the processor can wait for at once. */
  private final int[] upcoming = new int[32];

  private final IntArrayList lingering = new IntArrayList();

  /** By entity, the place of the row that it has lost. */
  private int[] former = {};

  /** The entities whose loss a flush is announcing. */
  private final BitSet announced = new BitSet();

  Departures(Executor x, Seating seating) {
    this.x = x;
    this.seating = seating;
    this.directory = x.stage.directory;
  }

  /** Subscribes before any system of the game's, and so hears of a removal before they do. */
  void listenFirst(World world) {
    Membership.subscribe(world, Aspect.all(MachineComponent.class), added -> {}, this::announce);
  }

  void announce(IntBag entities) {
    for (int i = 0; i < entities.size(); i++) {
      announced.set(entities.get(i));
    }
  }

  /** Hears that Artemis has told everyone, and is about to reuse the ids. */
  void endAnnouncement() {
    announced.clear();
  }

  void add(int entity, int place, boolean deleted) {
    Page page = directory.pageAt(place);
    page.crowd.table.setLeaving(page.row(place));
    x.drop(place);
    former = Directory.put(former, entity, place);
    waiting.add(2 * place + (deleted ? 1 : 0));
  }

  /** Returns the row that an entity has lost, if the caller may still use it. */
  int placeOf(int entity, boolean toRead) {
    int place = entity >= 0 && entity < former.length ? former[entity] : Directory.NOWHERE;
    if (place == Directory.NOWHERE || (toRead && (retiring || announced.get(entity)))) {
      return place;
    }
    Page page = directory.pageAt(place);
    boolean own = x.row >= 0 && x.isFor(page.crowd, page.row(place));
    return own || (toRead && x.row == Cursor.BATCH) ? place : Directory.NOWHERE;
  }

  boolean anyAwaitsHooks() {
    return retired < waiting.size();
  }

  /** Stops one row that has lost its entity, and returns whether there was one. */
  boolean retireOne() {
    if (retired == waiting.size()) {
      waiting.clear();
      retired = 0;
      sorted = 0;
      return false;
    }
    if (retired == sorted) {
      sortRest();
    }
    if (retired % upcoming.length == 0) {
      fetchUpcoming();
    }
    int entry = waiting.getInt(retired++);
    int place = entry >>> 1;
    lingering.add(place);
    Page page = directory.pageAt(place);
    seating.vacancies.vacate(page.crowd.table.seats.tenureOf(page.row(place)), (entry & 1) != 0);
    retiring = true;
    try {
      int row = x.moveTo(place);
      Lifecycle.retire(x, row);
      matchSuccessor(x.entities[row]);
    } finally {
      retiring = false;
    }
    return true;
  }

  private void fetchUpcoming() {
    int count = Math.min(upcoming.length, sorted - retired);
    for (int i = 0; i < count; i++) {
      upcoming[i] = waiting.getInt(retired + i) >>> 1;
    }
    x.prefetch.fetchToStop(upcoming, count);
  }

  /** The entity may have another machine already, which lists a component that this one took. */
  private void matchSuccessor(int entity) {
    int place = directory.placeOf(entity);
    if (place != Directory.NOWHERE && !x.plan.components.isEmpty()) {
      Attachments.match(x, x.moveTo(place));
    }
  }

  /** Artemis announces deletions by id, and the order of hooks must not depend on ids. */
  private void sortRest() {
    int[] entries = waiting.elements();
    sorted = waiting.size();
    if (sorted - retired > 1) {
      for (int i = retired; i < sorted; i++) {
        entries[i] = 2 * seating.rankOf(entries[i] >>> 1) + (entries[i] & 1);
      }
      IntArrays.quickSort(entries, retired, sorted);
      for (int i = retired; i < sorted; i++) {
        entries[i] = 2 * seating.placeOfRank(entries[i] >>> 1) + (entries[i] & 1);
      }
    }
  }

  /** Frees the lingering row of an entity that gets a machine again, if that was the last to go. */
  void forget(int entity) {
    if (!lingering.isEmpty()
        && entity < former.length
        && former[entity] == lingering.topInt()
        && !retiring) {
      release(lingering.popInt());
    }
  }

  /** Frees the rows that linger. No flush may be under way. */
  public void releaseAll() {
    while (!lingering.isEmpty()) {
      release(lingering.popInt());
    }
    announced.clear();
  }

  private void release(int place) {
    Page page = directory.pageAt(place);
    Table table = page.crowd.table;
    int entity = table.entities.get(page.row(place));
    if (former[entity] == place) {
      former[entity] = Directory.NOWHERE;
    }
    table.release(page.row(place));
  }
}
