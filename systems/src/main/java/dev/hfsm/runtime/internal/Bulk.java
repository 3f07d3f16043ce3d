package dev.hfsm.runtime.internal;

import dev.hfsm.chart.FloatVar;
import dev.hfsm.chart.IntVar;
import dev.hfsm.table.internal.FloatValues;
import dev.hfsm.table.internal.IntValues;
import dev.hfsm.table.internal.Table;

/** Copies one variable of a whole crowd from or to an array that entity ids index. */
public final class Bulk {
  private Bulk() {}

  public static void write(Crowd crowd, FloatVar variable, float[] byEntity) {
    FloatValues values = (FloatValues) crowd.values(variable);
    Table table = requireLength(crowd, byEntity.length);
    for (int row = 0, end = table.columns.end(); row < end; row++) {
      int entity = table.entities.get(row);
      if (entity >= 0) {
        values.set(row, byEntity[entity]);
      }
    }
  }

  public static void read(Crowd crowd, FloatVar variable, float[] byEntity) {
    FloatValues values = (FloatValues) crowd.values(variable);
    Table table = requireLength(crowd, byEntity.length);
    for (int row = 0, end = table.columns.end(); row < end; row++) {
      int entity = table.entities.get(row);
      if (entity >= 0 && !table.leaving.contains(row)) {
        byEntity[entity] = values.get(row);
      }
    }
  }

  public static void write(Crowd crowd, IntVar variable, int[] byEntity) {
    IntValues values = (IntValues) crowd.values(variable);
    Table table = requireLength(crowd, byEntity.length);
    for (int row = 0, end = table.columns.end(); row < end; row++) {
      int entity = table.entities.get(row);
      if (entity >= 0) {
        values.set(row, byEntity[entity]);
      }
    }
  }

  public static void read(Crowd crowd, IntVar variable, int[] byEntity) {
    IntValues values = (IntValues) crowd.values(variable);
    Table table = requireLength(crowd, byEntity.length);
    for (int row = 0, end = table.columns.end(); row < end; row++) {
      int entity = table.entities.get(row);
      if (entity >= 0 && !table.leaving.contains(row)) {
        byEntity[entity] = values.get(row);
      }
    }
  }

  private static Table requireLength(Crowd crowd, int length) {
    Table table = crowd.table;
    for (int row = 0; table.highestEntity >= length && row < table.columns.end(); row++) {
      if (table.entities.get(row) >= length) {
        throw crowd.chart.error(
            "the array has "
                + length
                + " elements, too few for entity "
                + table.entities.get(row)
                + ". Give one that every id fits into.");
      }
    }
    return table;
  }
}
