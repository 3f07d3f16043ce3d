package dev.hfsm.runtime.internal.executor;

import dev.hfsm.runtime.internal.loops.Cursor;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.table.internal.Rows;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What the game has answered in this pass to the questions whose arguments vary, or in numbers. */
final class Answers {
  static final int UNKNOWN = -1;

  private final Int2IntOpenHashMap latestByRow = new Int2IntOpenHashMap();
  private final IntArrayList earlier = new IntArrayList();
  private final IntArrayList offsets = new IntArrayList();
  private final FloatArrayList values = new FloatArrayList();
  private final List<Site> sites = new ArrayList<>();
  private final IntArrayList bits = new IntArrayList();
  private final List<String> texts = new ArrayList<>();

  Answers() {
    latestByRow.defaultReturnValue(UNKNOWN);
  }

  /** Returns the entry for a call with the arguments that are shown, or {@link #UNKNOWN}. */
  int find(Cursor shown, Site site, int row) {
    int entry = latestByRow.get(row);
    while (entry != UNKNOWN && !matches(entry, shown, site)) {
      entry = earlier.getInt(entry);
    }
    return entry;
  }

  /** Puts the values that some rows have had into their lanes, and returns the other rows. */
  long fill(Cursor shown, Site site, long rows, float[] lanes) {
    long unknown = rows;
    for (long rest = sites.isEmpty() ? 0 : rows; rest != 0; rest &= rest - 1) {
      int row = Rows.first(shown.page, rest);
      int entry = find(shown, site, row);
      if (entry != UNKNOWN) {
        lanes[Rows.lane(row)] = value(entry);
        unknown ^= rest & -rest;
      }
    }
    return unknown;
  }

  private boolean matches(int entry, Cursor shown, Site site) {
    Site asked = sites.get(entry);
    if (!asked.invocation.name().equals(site.invocation.name())
        || !Arrays.equals(asked.types, site.types)) {
      return false;
    }
    int offset = offsets.getInt(entry);
    for (int i = 0; i < site.types.length; i++) {
      if (bits.getInt(offset + i) != shown.argumentBits(i)
          || !texts.get(offset + i).equals(textAt(shown, site, i))) {
        return false;
      }
    }
    return true;
  }

  private static String textAt(Cursor shown, Site site, int position) {
    return Site.isText(site.types[position]) ? shown.stringArgument(position) : "";
  }

  float value(int entry) {
    return values.getFloat(entry);
  }

  void add(Cursor shown, Site site, int row, float value) {
    earlier.add(latestByRow.put(row, sites.size()));
    offsets.add(bits.size());
    values.add(value);
    sites.add(site);
    for (int i = 0; i < site.types.length; i++) {
      bits.add(shown.argumentBits(i));
      texts.add(textAt(shown, site, i));
    }
  }

  void clear() {
    if (!sites.isEmpty()) {
      latestByRow.clear();
      earlier.clear();
      offsets.clear();
      values.clear();
      sites.clear();
      bits.clear();
      texts.clear();
    }
  }
}
