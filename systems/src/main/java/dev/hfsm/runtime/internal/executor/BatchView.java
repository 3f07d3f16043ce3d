package dev.hfsm.runtime.internal.executor;

import com.artemis.World;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.chart.State;
import dev.hfsm.runtime.Batch;
import dev.hfsm.runtime.BatchAction;
import dev.hfsm.runtime.BatchCondition;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.internal.loops.Cursor;
import dev.hfsm.table.internal.Rows;
import java.util.Arrays;
import java.util.Objects;

/**
 * The one {@link Batch} of an executor, and the calls of batch code. A throw from that stops
 * nobody.
 */
final class BatchView implements Batch {
  private final Executor x;
  private int[] rows = new int[Rows.PER_PAGE];
  private boolean[] accepted = new boolean[rows.length];
  private int listed;

  /** How many rows the running call has; 0 if none is running. */
  private int size;

  BatchView(Executor x) {
    this.x = x;
  }

  /** Adds rows to those of the next call. */
  void list(int page, long more) {
    if (listed + Rows.PER_PAGE > rows.length) {
      rows = Arrays.copyOf(rows, 2 * rows.length);
      accepted = new boolean[rows.length];
    }
    for (long rest = more; rest != 0; rest &= rest - 1) {
      rows[listed++] = Rows.first(page, rest);
    }
  }

  /** Runs for the listed rows, as the callback of one of them or of {@link Cursor#BATCH}. */
  void run(BatchAction action, int callingRow) {
    try {
      if (open(callingRow)) {
        action.run(this);
      }
    } catch (Throwable cause) {
      x.report(EntityVar.NONE, cause);
    }
    size = 0;
  }

  /** Asks about the listed rows, and returns whether the code answered. */
  boolean test(BatchCondition condition, int callingRow) {
    Arrays.fill(accepted, 0, listed, false);
    try {
      if (open(callingRow)) {
        condition.test(this);
      }
      return true;
    } catch (Throwable cause) {
      if (x.absorber != null) {
        x.absorber.accept(cause);
      } else {
        x.report(EntityVar.NONE, cause);
      }
      return false;
    } finally {
      size = 0;
    }
  }

  /** Asks about some rows of the executor's page, and returns those for which it holds. */
  long test(BatchCondition condition, long some) {
    int row = Rows.first(x.page, some);
    list(x.page, some);
    if (!test(condition, Long.bitCount(some) == 1 ? row : Cursor.BATCH)) {
      x.pass.silent |= some;
    }
    x.row = row;
    return accepted(0, some);
  }

  /** Returns those of a page's rows, listed from a position on, that the last test accepted. */
  long accepted(int from, long some) {
    long holding = 0;
    int position = from;
    for (long rest = some; rest != 0; rest &= rest - 1) {
      holding |= accepted[position++] ? rest & -rest : 0;
    }
    return holding;
  }

  private boolean open(int callingRow) {
    x.row = callingRow;
    size = listed;
    listed = 0;
    return size > 0;
  }

  private int row(int position) {
    return rows[Objects.checkIndex(position, size)];
  }

  @Override
  public int size() {
    if (size == 0) {
      throw Cursor.expired();
    }
    return size;
  }

  @Override
  public int entity(int position) {
    return x.entities[row(position)];
  }

  @Override
  public float delta(int position) {
    return x.deltaOf(row(position));
  }

  @Override
  public float get(int position, FloatVar variable) {
    return x.values(x.crowd, variable).real(row(position));
  }

  @Override
  public State state() {
    return x.callingState();
  }

  @Override
  public World world() {
    return x.world();
  }

  @Override
  public Hfsm hfsm() {
    return x.hfsm();
  }

  @Override
  public void accept(int position) {
    accepted[Objects.checkIndex(position, size)] = true;
  }

  @Override
  public float floatArgument(int position) {
    return x.floatArgument(position);
  }

  @Override
  public int intArgument(int position) {
    return x.intArgument(position);
  }

  @Override
  public boolean boolArgument(int position) {
    return x.boolArgument(position);
  }

  @Override
  public String stringArgument(int position) {
    return x.stringArgument(position);
  }

  @Override
  public int entityArgument(int position) {
    return x.entityArgument(position);
  }
}
