package dev.hfsm.runtime.internal.saved;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.Page;
import dev.hfsm.runtime.internal.executor.PushTicket;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Hashes a copy as a save would see it, so sleep and spare capacity do not count. Entities count by
 * their seats: a rollback restores those, but not the ids that Artemis hands out next.
 */
public final class Checksum implements Sink {
  private final Copy copy;
  private Table[] tables = {};
  private RowWriter[] writers = {};
  private final IntConsumer counter = this::count;
  private long hash;

  public Checksum(Copy copy) {
    this.copy = copy;
  }

  public long compute() {
    Crowd[] crowds = copy.captured();
    if (!Arrays.equals(tables, copy.twins)) {
      tables = copy.twins;
      writers = new RowWriter[tables.length];
      Arrays.setAll(writers, i -> new RowWriter(crowds[i].plan, tables[i], this));
    }
    hash = 0;
    seconds(copy.accumulator);
    copy.vacancies.write(counter);
    for (int i = 0; i < crowds.length; i++) {
      List<Page> pages = crowds[i].pages;
      for (int position = 0; position < pages.size(); position++) {
        Page page = pages.get(position);
        for (long rest = Copy.rowsOf(tables[i], page); rest != 0; rest &= rest - 1) {
          int row = Rows.first(page.index, rest);
          count(tables[i].seats.tenureOf(row));
          count(page.position(row));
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
    count(entity == EntityVar.NONE ? -1 : copy.seatOf(entity));
  }

  /** Nothing says that an object's hash code is the same in another JVM. */
  @Override
  public void object(@Nullable Object value, String kind, String name) {
    flag((value instanceof PushTicket ticket ? ticket.message : value) != null);
  }

  @Override
  public void random(long seed, long draws) {
    count(seed);
    count(draws);
  }

  @Override
  public boolean staysInMemory() {
    return false;
  }
}
