package dev.hfsm.runtime.internal.saved;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.runtime.internal.rules.PushTicket;
import dev.hfsm.table.internal.Table;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Hashes a copy as a save would see it, so sleep and spare capacity do not count. Entities count by
 * their rows: a rollback restores those, but not the ids that Artemis hands out next.
 */
public final class Checksum implements Sink {
  private final Copy copy;
  private Table[] tables = {};
  private RowWriter[] writers = {};
  private long hash;

  public Checksum(Copy copy) {
    this.copy = copy;
  }

  public long compute() {
    int crowds = copy.captured().length;
    if (!Arrays.equals(tables, copy.twins)) {
      tables = copy.twins;
      writers =
          Arrays.stream(tables).map(table -> new RowWriter(table, this)).toArray(RowWriter[]::new);
    }
    hash = 0;
    seconds(copy.accumulator);
    for (int i = 0; i < crowds; i++) {
      for (int row = 0; row < tables[i].columns.end(); row++) {
        if (tables[i].entities.get(row) != EntityVar.NONE) {
          count(row);
          writers[i].write(row);
        }
      }
    }
    return hash;
  }

  @Override
  public void count(long value) {
    long product = (hash + value + 1) * 0x9e3779b97f4a7c15L;
    hash = product ^ product >>> 29;
  }

  @Override
  public void fixed32(int bits) {
    count(bits);
  }

  @Override
  public void fixed64(long bits) {
    count(bits);
  }

  /** The language specifies a string's hash code. */
  @Override
  public void text(@Nullable String text) {
    count(text == null ? -1 : (long) text.hashCode() << Integer.SIZE | text.length());
  }

  @Override
  public void entity(int entity) {
    count(entity == EntityVar.NONE ? -1 : copy.placeOf(entity));
  }

  /** Nothing says that an object's hash code is the same in another JVM. */
  @Override
  public void object(@Nullable Object value, String kind, String name) {
    flag((value instanceof PushTicket ticket ? ticket.message : value) != null);
  }

  /** A default seed comes from the id, so it counts only once it has been used. */
  @Override
  public void random(long seed, long draws) {
    count(draws == 0 ? 0 : seed);
    count(draws);
  }

  @Override
  public boolean takesTransient() {
    return false;
  }
}
