package dev.hfsm.runtime.internal.saved;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.runtime.internal.executor.Page;
import dev.hfsm.runtime.internal.executor.PushTicket;
import dev.hfsm.table.internal.EntityValues;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Seats;
import dev.hfsm.table.internal.Table;
import it.unimi.dsi.fastutil.ints.IntRBTreeSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns rows into bytes. Texts and objects are set aside, each once, and the rows hold their
 * numbers.
 */
public final class Packer implements Sink {
  public final List<String> texts = new ArrayList<>();
  public final List<Object> objects = new ArrayList<>();

  /** For each object, where it was first found. */
  public final List<String> places = new ArrayList<>();

  private final Output out = new Output();
  private final Map<String, Integer> textNumbers = new HashMap<>();
  private final IdentityHashMap<Object, Integer> objectNumbers = new IdentityHashMap<>();
  private final boolean staysInMemory;
  private String machine = "";
  private int owner;

  /**
   * Rows that stay in memory keep their transient variables, and the tickets of their pushes and
   * tasks.
   */
  public Packer(boolean staysInMemory) {
    this.staysInMemory = staysInMemory;
  }

  public void add(Page page, int row) {
    Table table = page.crowd.table;
    machine = table.chart.name();
    owner = table.entities.get(row);
    out.count(owner);
    long tenure = table.seats.tenureOf(row);
    out.count(Seats.seat(tenure));
    out.count(Seats.earlierHolders(tenure));
    out.count(page.position(row));
    new RowWriter(page.crowd.plan, table, this).write(row);
  }

  /** Adds the rows of a page that have an entity. */
  public void addAll(Page page) {
    for (long rest = page.crowd.table.seated(page.index); rest != 0; rest &= rest - 1) {
      add(page, Rows.first(page.index, rest));
    }
  }

  /** Returns, in ascending order, the entities that a row's variables name in a save. */
  public static int[] referencesOf(Table table, int row) {
    IntSortedSet references = new IntRBTreeSet();
    for (VariableNode variable : table.chart.variables) {
      if (!variable.spec.isTransient()
          && table.values[variable.index] instanceof EntityValues values) {
        references.add(values.whole(row));
        references.add(values.resetValue(row));
      }
    }
    references.remove(EntityVar.NONE);
    return references.toIntArray();
  }

  public byte[] rows() {
    return out.toArray();
  }

  @Override
  public void count(long value) {
    out.count(value);
  }

  @Override
  public void fixed32(int bits) {
    out.fixed32(bits);
  }

  @Override
  public void fixed64(long bits) {
    out.fixed64(bits);
  }

  @Override
  public void text(@Nullable String text) {
    if (text != null && !textNumbers.containsKey(text)) {
      texts.add(text);
      textNumbers.put(text, texts.size());
    }
    out.count(textNumbers.getOrDefault(text, 0));
  }

  @Override
  public void entity(int entity) {
    out.count(entity == EntityVar.NONE ? 0 : entity + 1L);
  }

  @Override
  public void object(@Nullable Object value, String kind, String name) {
    Object object = !staysInMemory && value instanceof PushTicket ticket ? ticket.message : value;
    if (object != null && !objectNumbers.containsKey(object)) {
      objects.add(object);
      places.add(
          staysInMemory
              ? ""
              : "Machine '" + machine + "', entity " + owner + ": " + kind + " '" + name + "'");
      objectNumbers.put(object, objects.size());
    }
    out.count(objectNumbers.getOrDefault(object, 0));
  }

  @Override
  public void random(long seed, long draws) {
    out.fixed64(seed);
    out.count(draws);
  }

  @Override
  public boolean staysInMemory() {
    return staysInMemory;
  }
}
