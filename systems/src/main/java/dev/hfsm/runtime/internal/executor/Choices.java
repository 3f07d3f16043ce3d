package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.internal.plan.Plan;
import dev.hfsm.runtime.internal.plan.Route;
import dev.hfsm.runtime.internal.plan.TransitionPlan;
import dev.hfsm.table.internal.Columns;
import dev.hfsm.table.internal.DoubleColumn;
import dev.hfsm.table.internal.Groups;
import dev.hfsm.table.internal.Rows;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The transitions that passes have chosen and that wait to be taken. Only a row in parallel states
 * has more than one, so they are kept by their position in the row's order.
 */
public final class Choices {
  /** The first choices. A key is twice the index of the transition, and one more if it was held. */
  final Groups first;

  private final Plan plan;
  private final Groups[] made;

  /** By key. */
  private final @Nullable Route[] routes;

  private final DoubleColumn[] overshoots;

  Choices(Plan plan, Columns scratch) {
    this.plan = plan;
    made = new Groups[plan.mostChoices];
    overshoots = new DoubleColumn[made.length];
    int keys = plan.transitions.length * (plan.holdsTransitions ? 2 : 1);
    Arrays.setAll(made, position -> new Groups(scratch, keys));
    Arrays.setAll(overshoots, position -> new DoubleColumn(scratch, 0));
    first = made[0];
    first.reserve();
    routes = new Route[2 * plan.transitions.length];
    Arrays.setAll(routes, key -> wasHeld(key) ? null : plan.route(key >>> 1));
  }

  void reserve() {
    boolean carries = Arrays.stream(plan.transitions).anyMatch(each -> each.carry != null);
    for (int position = 0; position < made.length; position++) {
      made[position].reserve();
      if (carries) {
        overshoots[position].reserve();
      }
    }
  }

  /** Returns the rows of a page that have a choice. */
  public long rows(int page) {
    return first.rows(page);
  }

  void add(int page, long rows, TransitionPlan transition, boolean held) {
    long rest = rows;
    for (int position = 0; rest != 0; position++) {
      long free = rest & ~made[position].rows(page);
      if (free != 0) {
        made[position].reserve();
        made[position].add(page, free, 2 * transition.index + (held ? 1 : 0));
      }
      rest ^= free;
    }
  }

  /** Does so for some rows that have no other choice, and have not held this one. */
  void addFirst(int page, long rows, int transition) {
    first.add(page, rows, 2 * transition);
  }

  /** Notes by how much a row had outstayed the wait of its last choice. */
  void carry(int row, double overshoot) {
    overshoots[count(row) - 1].set(row, overshoot);
  }

  int count(int row) {
    int count = 0;
    while (has(row, count)) {
      count++;
    }
    return count;
  }

  boolean has(int row, int position) {
    return position < made.length && (made[position].rows(Rows.page(row)) & Rows.bit(row)) != 0;
  }

  TransitionPlan transition(int row, int position) {
    return transition(key(row, position));
  }

  TransitionPlan transition(int key) {
    return plan.transitions[key >>> 1];
  }

  static boolean wasHeld(int key) {
    return (key & 1) != 0;
  }

  int key(int row, int position) {
    return made[position].key(made[position].groupOf(row));
  }

  /** Returns the way of a group of first choices, or null if its rows must go one by one. */
  @Nullable Route route(int group) {
    return routes[first.key(group)];
  }

  double overshoot(int row, int position) {
    return overshoots[position].get(row);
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
    for (Groups position : made) {
      position.remove(page, rows);
    }
  }
}
