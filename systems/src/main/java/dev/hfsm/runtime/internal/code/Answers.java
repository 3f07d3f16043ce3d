package dev.hfsm.runtime.internal.code;

import dev.hfsm.table.internal.IntColumn;
import dev.hfsm.table.internal.Table;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/** What the game's conditions have answered in this pass, so that none is asked the same twice. */
public final class Answers {
  static final int UNKNOWN = -1;

  private final IntColumn latest;
  private final IntArrayList rows = new IntArrayList();
  private final IntArrayList earlier = new IntArrayList();
  private final IntArrayList offsets = new IntArrayList();
  private final FloatArrayList values = new FloatArrayList();
  private final List<String> functions = new ArrayList<>();
  private final IntArrayList bits = new IntArrayList();
  private final List<String> texts = new ArrayList<>();

  public Answers(Table table) {
    latest = new IntColumn(table.scratch, UNKNOWN);
  }

  /** Returns the entry for a call with the arguments as they are loaded, or {@link #UNKNOWN}. */
  int find(int row, ArgumentList call) {
    int entry = latest.get(row);
    while (entry != UNKNOWN && !matches(entry, call)) {
      entry = earlier.getInt(entry);
    }
    return entry;
  }

  private boolean matches(int entry, ArgumentList call) {
    int offset = offsets.getInt(entry);
    int end = entry + 1 < offsets.size() ? offsets.getInt(entry + 1) : bits.size();
    if (end - offset != call.bits.length || !functions.get(entry).equals(call.function)) {
      return false;
    }
    for (int i = 0; i < call.bits.length; i++) {
      if (bits.getInt(offset + i) != call.bits[i] || !texts.get(offset + i).equals(call.texts[i])) {
        return false;
      }
    }
    return true;
  }

  float value(int entry) {
    return values.getFloat(entry);
  }

  void add(int row, ArgumentList call, float value) {
    earlier.add(latest.get(row));
    latest.set(row, rows.size());
    rows.add(row);
    offsets.add(bits.size());
    values.add(value);
    functions.add(call.function);
    for (int i = 0; i < call.bits.length; i++) {
      bits.add(call.bits[i]);
      texts.add(call.texts[i]);
    }
  }

  public void endPass() {
    if (rows.isEmpty()) {
      return;
    }
    for (int entry = 0; entry < rows.size(); entry++) {
      latest.set(rows.getInt(entry), UNKNOWN);
    }
    rows.clear();
    earlier.clear();
    offsets.clear();
    values.clear();
    functions.clear();
    bits.clear();
    texts.clear();
  }
}
