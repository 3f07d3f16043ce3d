package dev.hfsm.runtime.internal.world;

import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.Values;

/** Copies one variable of a whole crowd from or to an array that entity ids index. */
public final class Bulk {
  private Bulk() {}

  public static void write(Table table, Values values, float[] byEntity) {
    int[] entities = requireLength(table, byEntity.length);
    for (int page = 0; page < table.pages(); page++) {
      for (long rest = table.seated(page); rest != 0; rest &= rest - 1) {
        int row = Rows.first(page, rest);
        values.setReal(row, byEntity[entities[row]]);
      }
    }
  }

  public static void write(Table table, Values values, int[] byEntity) {
    int[] entities = requireLength(table, byEntity.length);
    for (int page = 0; page < table.pages(); page++) {
      for (long rest = table.seated(page); rest != 0; rest &= rest - 1) {
        int row = Rows.first(page, rest);
        values.setWhole(row, byEntity[entities[row]]);
      }
    }
  }

  public static void read(Table table, Values values, float[] byEntity) {
    int[] entities = requireLength(table, byEntity.length);
    for (int page = 0; page < table.pages(); page++) {
      for (long rest = table.seated(page); rest != 0; rest &= rest - 1) {
        int row = Rows.first(page, rest);
        byEntity[entities[row]] = values.real(row);
      }
    }
  }

  public static void read(Table table, Values values, int[] byEntity) {
    int[] entities = requireLength(table, byEntity.length);
    for (int page = 0; page < table.pages(); page++) {
      for (long rest = table.seated(page); rest != 0; rest &= rest - 1) {
        int row = Rows.first(page, rest);
        byEntity[entities[row]] = values.whole(row);
      }
    }
  }

  /** Returns the entities of the rows, all of which an array of some length has room for. */
  private static int[] requireLength(Table table, int length) {
    for (int row = 0; table.highestEntity >= length && row < table.end(); row++) {
      if (table.entities.get(row) >= length && !table.leaving.contains(row)) {
        throw table.chart.error(
            "the array has "
                + length
                + " elements, too few for entity "
                + table.entities.get(row)
                + ". Give one that every id fits into.");
      }
    }
    return table.entities.array();
  }
}
