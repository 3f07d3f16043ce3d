package dev.hfsm.runtime.internal.saved;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.runtime.Dropped;
import dev.hfsm.runtime.internal.executor.Attachments;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.Directory;
import dev.hfsm.runtime.internal.executor.Executor;
import dev.hfsm.runtime.internal.executor.Lifecycle;
import dev.hfsm.runtime.internal.executor.Mending;
import dev.hfsm.runtime.internal.executor.Watched.Happening;
import dev.hfsm.runtime.internal.world.Engine;
import dev.hfsm.runtime.internal.world.Vacancies;
import dev.hfsm.table.internal.Seats;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Gives living entities saved rows: first all of them without a hook, then each what its machine
 * lacks. The engine must be busy.
 */
public final class Arrivals {
  final Losses losses = new Losses();

  private final Engine engine;
  private final Executor x;
  private final Vacancies vacancies;
  private final Map<Crowd, Counterparts> counterparts = new HashMap<>();
  private final IntArrayList arrived = new IntArrayList();

  /** Whether rows get the seats that they were saved with. */
  private boolean keepsSeats;

  /** The seats that no saved row can have, because they are taken or listed as vacant. */
  private IntSet claimed = new IntOpenHashSet();

  public Arrivals(Engine engine) {
    this.engine = engine;
    x = engine.main;
    vacancies = engine.seating.vacancies;
  }

  /** Frees, without a hook, the row of an entity that is about to get a saved one. */
  public void makeRoom(int entity, SavedRow saved) {
    if (engine.directory.placeOf(entity) == Directory.NOWHERE) {
      return;
    }
    int place = engine.membership().unseat(entity);
    int row = x.moveTo(place);
    x.crowd.watched.note(row, Happening.LOADED, "");
    Attachments.strip(x, row, engine.crowds.named(saved.machine()).plan.components::contains);
    Lifecycle.discard(x, row);
    vacancies.vacate(x.table.seats.tenureOf(row), false);
    x.table.release(row);
  }

  /**
   * Has the saved order between entities go on, if the world holds no machine beside the save's.
   */
  public void takeOrderFrom(@Nullable Vacancies saved) {
    keepsSeats = engine.membership().count() == 0;
    if (keepsSeats && saved != null) {
      vacancies.copyFrom(saved);
      claimed = saved.waiting();
    } else if (keepsSeats) {
      vacancies.clear();
    }
  }

  /**
   * Gives an entity that has no row a saved one.
   *
   * @param entities gives the living entity, or none, for an id in the save
   */
  public void place(
      int id, SavedRow.@Nullable Seat seat, SavedRow saved, IntUnaryOperator entities) {
    int entity = entities.applyAsInt(id);
    if (entity == EntityVar.NONE) {
      losses.add(saved.machine(), Dropped.Kind.ENTITY, "", id);
      return;
    }
    Crowd crowd = engine.crowds.named(saved.machine());
    int place = findPlace(crowd, seat);
    engine.membership().seat(entity, place);
    fill(entity, place, saved, entities);
  }

  /** Saves from several worlds or times may name one seat twice. */
  private int findPlace(Crowd crowd, SavedRow.@Nullable Seat seat) {
    if (keepsSeats && seat != null && claimed.add(Seats.seat(seat.tenure()))) {
      vacancies.noteTaken(Seats.seat(seat.tenure()));
      return engine.seating.findPlace(crowd, seat.tenure(), seat.position());
    }
    long another = vacancies.take();
    claimed.add(Seats.seat(another));
    return engine.seating.findPlace(crowd, another);
  }

  /** Writes a saved row into the free one that an entity is seated at. */
  void fill(int entity, int place, SavedRow saved, IntUnaryOperator entities) {
    int row = x.moveTo(place);
    x.table.add(row, entity);
    Counterparts found =
        counterparts.computeIfAbsent(x.crowd, each -> new Counterparts(each.chart));
    new Fitting(x, found, saved, row, losses).fit(entities);
    Attachments.matchOnArrival(x, row);
    arrived.add(entity);
  }

  /** Enters what the placed rows lack, and returns what they lost. */
  public List<Dropped> complete() {
    for (int i = 0; i < arrived.size(); i++) {
      int place = engine.directory.placeOf(arrived.getInt(i));
      if (place != Directory.NOWHERE) {
        Mending.fillActive(x, x.moveTo(place));
      }
    }
    return losses.list();
  }
}
