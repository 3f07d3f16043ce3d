package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.internal.plan.Plan;
import dev.hfsm.runtime.internal.plan.TransitionPlan;
import dev.hfsm.table.internal.Bits;
import dev.hfsm.table.internal.Columns;
import dev.hfsm.table.internal.DoubleColumn;
import dev.hfsm.table.internal.IntColumn;
import dev.hfsm.table.internal.Rows;
import java.util.Arrays;

/**
 * The transitions that passes have chosen and that wait to be taken. Only a row in parallel states
 * has more than one, so they are kept by their position in the row's order.
 */
public final class Choices {
  private final Plan plan;
  private final Bits[] made;

  /** Twice the index of the transition, and one more if it was held. */
  private final IntColumn[] codes;

  private final DoubleColumn[] overshoots;

  Choices(Plan plan, Columns scratch) {
    this.plan = plan;
    made = new Bits[plan.mostChoices];
    codes = new IntColumn[made.length];
    overshoots = new DoubleColumn[made.length];
    Arrays.setAll(made, position -> new Bits(scratch));
    Arrays.setAll(codes, position -> new IntColumn(scratch, -1));
    Arrays.setAll(overshoots, position -> new DoubleColumn(scratch, 0));
  }

  void reserve() {
    boolean carries = Arrays.stream(plan.transitions).anyMatch(each -> each.carry != null);
    for (int position = 0; position < made.length; position++) {
      codes[position].reserve();
      if (carries) {
        overshoots[position].reserve();
      }
    }
  }

  /** Returns the rows of a page that have a choice. */
  public long rows(int page) {
    return made[0].word(page);
  }

  void add(int page, long rows, TransitionPlan transition, boolean held) {
    long rest = rows;
    for (int position = 0; rest != 0; position++) {
      long free = rest & ~made[position].word(page);
      made[position].addAll(page, free);
      codes[position].setAll(page, free, 2 * transition.index + (held ? 1 : 0));
      rest ^= free;
    }
  }

  void addFirst(int row, TransitionPlan transition) {
    made[0].add(row);
    codes[0].set(row, 2 * transition.index);
  }

  /** Notes by how much a row had outstayed the wait of its last choice. */
  void carry(int row, double overshoot) {
    overshoots[count(row) - 1].set(row, overshoot);
  }

  int count(int row) {
    int count = 0;
    while (count < made.length && made[count].contains(row)) {
      count++;
    }
    return count;
  }

  TransitionPlan transition(int row, int position) {
    return plan.transitions[codes[position].get(row) >>> 1];
  }

  boolean wasHeld(int row, int position) {
    return (codes[position].get(row) & 1) != 0;
  }

  double overshoot(int row, int position) {
    return overshoots[position].get(row);
  }

  /** Returns those of some rows whose first choice is that of the lowest of them. */
  long likeFirst(int page, long rows) {
    int[] first = codes[0].array();
    int code = first[Rows.first(page, rows)];
    long same = rows & -rows;
    for (long rest = rows & (rows - 1); rest != 0; rest &= rest - 1) {
      long differs = first[Rows.first(page, rest)] ^ code;
      same |= rest & -rest & ((differs - 1) >> 63);
    }
    return same;
  }

  /** Returns those of some rows that have chosen a transition whose scope overlaps another's. */
  long conflicting(int page, long rows, TransitionNode other) {
    long conflicting = 0;
    for (long rest = rows & rows(page); rest != 0; rest &= rest - 1) {
      int row = Rows.first(page, rest);
      for (int position = count(row) - 1; position >= 0; position--) {
        conflicting |= transition(row, position).node.overlaps(other) ? Rows.bit(row) : 0;
      }
    }
    return conflicting;
  }

  void discard(int page, long rows) {
    for (Bits position : made) {
      position.removeAll(page, rows);
    }
  }
}
