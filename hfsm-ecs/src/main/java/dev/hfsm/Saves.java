package dev.hfsm;

import com.artemis.World;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.runtime.Dropped;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.internal.executor.Page;
import dev.hfsm.runtime.internal.saved.Arrivals;
import dev.hfsm.runtime.internal.saved.Packer;
import dev.hfsm.runtime.internal.world.Deletions;
import dev.hfsm.runtime.internal.world.Engine;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Saves the state machines of a world, or of one entity, to bytes, and loads them into the same
 * world or another. A game's other components are not in a save.
 *
 * <p>A loaded entity goes on exactly as it would have, and no hook runs. Into a machine that has
 * changed it loads by the rules of {@link Hfsm#replace}, and only what must be entered anew runs
 * its hooks. A save that cannot be loaded is a {@link SaveException}, before anything changes.
 *
 * <p>Call it on the world's thread, between frames. A call takes time and memory in proportion to
 * the entities in the save.
 */
public final class Saves {
  private final World world;
  private final Engine engine;
  private final @Nullable Codec codec;

  /** Makes one for a world whose entities hold no messages and only transient objects. */
  public Saves(World world) {
    this(world, null);
  }

  /** Makes one that has a codec save messages and {@code object} variables. */
  public Saves(World world, @Nullable Codec codec) {
    this.world = world;
    this.engine = Engine.of(world);
    this.codec = codec;
  }

  /**
   * Saves every entity that has a machine, their order, and the physics accumulator. Pending
   * deletions take effect first.
   */
  public byte[] save() {
    engine.requireIdle("save");
    engine.membership().flush();
    Packer packer = new Packer(false);
    Arrays.stream(engine.seating.pages()).forEach(packer::addAll);
    return SaveFile.write(packer, engine, codec);
  }

  /** Saves one entity. */
  public byte[] save(int entity) {
    return save(entity, false);
  }

  /** Does so, and perhaps adds what belongs to the world. */
  byte[] save(int entity, boolean withWorld) {
    engine.requireIdle("save");
    Packer packer = new Packer(false);
    int place = engine.placeToRead(entity);
    Page page = engine.directory.pageAt(place);
    packer.add(page, page.row(place));
    return SaveFile.write(packer, withWorld ? engine : null, codec);
  }

  /** Loads a save into new entities. Variables that name an entity outside the save become none. */
  public Loaded load(byte[] save) {
    SaveFile file = read(save);
    return load(file, id -> file.ids.contains(id) ? world.create() : EntityVar.NONE);
  }

  /**
   * Loads a save into entities that the game has made. A machine that one of them has is
   * overwritten without a hook; other entities stay as they are.
   *
   * @param entities is asked once about each id in the save, also those that only variables name,
   *     and gives the entity that stands for it or {@link EntityVar#NONE}
   */
  public Loaded load(byte[] save, IntUnaryOperator entities) {
    return load(read(save), entities);
  }

  /**
   * Loads the save of one entity into a given one, whose machine is overwritten without a hook.
   *
   * @param others gives the entity, or {@link EntityVar#NONE}, for each other id that its variables
   *     name
   */
  public Loaded load(byte[] save, int entity, IntUnaryOperator others) {
    SaveFile file = readOne(save);
    return load(file, id -> file.ids.contains(id) ? entity : others.applyAsInt(id));
  }

  SaveFile readOne(byte[] save) {
    SaveFile file = read(save);
    if (file.ids.size() != 1) {
      throw new SaveException(
          "The save holds "
              + file.ids.size()
              + " entities, not one. Load it with a mapping for all of them.",
          null);
    }
    return file;
  }

  private SaveFile read(byte[] save) {
    engine.requireIdle("load");
    SaveFile file = SaveFile.read(save, codec);
    for (String machine : file.machines) {
      try {
        engine.crowds.named(machine);
      } catch (IllegalArgumentException unknown) {
        throw new SaveException("The save cannot be loaded. " + unknown.getMessage(), unknown);
      }
    }
    return file;
  }

  private Loaded load(SaveFile file, IntUnaryOperator entities) {
    Arrival arrival = plan(file, entities);
    int[] loaded =
        file.ids
            .intStream()
            .map(arrival.counterparts())
            .filter(entity -> entity != EntityVar.NONE)
            .toArray();
    return new Loaded(arrival.counterparts(), loaded, place(List.of(arrival), true));
  }

  /** A save that can be loaded, and the entity or none for each of its ids. */
  record Arrival(SaveFile file, Int2IntMap counterparts) {}

  /**
   * Gives the entities their rows.
   *
   * @param setsClock whether a saved accumulator counts even in a world that has other machines
   */
  List<Dropped> place(List<Arrival> planned, boolean setsClock) {
    engine.drainIfIdle();
    Arrivals arrivals = new Arrivals(engine);
    int mark = engine.beginCall();
    try {
      for (Arrival each : planned) {
        each.file()
            .forEachRow((id, seat, row) -> arrivals.makeRoom(each.counterparts().get(id), row));
      }
      SaveFile whole =
          planned.stream()
              .map(Arrival::file)
              .filter(file -> file.accumulator.isPresent())
              .findFirst()
              .orElse(null);
      if (whole != null && (setsClock || engine.membership().count() == 0)) {
        engine.frame.accumulator = whole.accumulator.getAsDouble();
      }
      arrivals.takeOrderFrom(whole == null ? null : whole.vacancies);
      for (Arrival each : planned) {
        each.file()
            .forEachRow((id, seat, row) -> arrivals.place(id, seat, row, each.counterparts()));
      }
      return arrivals.complete();
    } finally {
      engine.endCall(mark);
    }
  }

  Arrival plan(SaveFile file, IntUnaryOperator entities) {
    Int2IntMap counterparts = new Int2IntOpenHashMap();
    IntSet taken = new IntOpenHashSet();
    Deletions deletions = engine.deletions();
    for (int id : file.ids.toIntArray()) {
      int entity = entities.applyAsInt(id);
      if (entity != EntityVar.NONE
          && (!deletions.exists(entity) || deletions.isPending(entity) || !taken.add(entity))) {
        throw new SaveException(
            "The saved entity "
                + id
                + " is mapped to "
                + entity
                + ", which is deleted, does not exist or stands for another. Map each to a living entity of its own.",
            null);
      }
      counterparts.put(id, entity);
    }
    for (int id : file.references.toIntArray()) {
      if (!counterparts.containsKey(id)) {
        counterparts.put(id, deletions.livingOrNone(entities.applyAsInt(id)));
      }
    }
    return new Arrival(file, counterparts);
  }
}
