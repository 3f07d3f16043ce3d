package dev.hfsm.runtime.internal;

import com.artemis.World;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.chart.State;
import dev.hfsm.runtime.Batch;
import dev.hfsm.runtime.BatchAction;
import dev.hfsm.runtime.BatchCondition;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.table.internal.FloatValues;
import dev.hfsm.table.internal.RowList;
import java.util.Arrays;
import java.util.Objects;

/**
 * The one {@link Batch} of a crowd, and the calls of batch code. A throw from that stops nobody.
 */
public final class BatchView extends CallView implements Batch {
  private final RowList single = new RowList();
  private int[] rows = {};
  private int size;
  private boolean failed;
  private boolean[] accepted = {};

  BatchView(Crowd crowd) {
    super(crowd);
  }

  public void run(BatchAction action, int row) {
    single.setTo(row);
    run(action, single, row);
  }

  public void run(BatchAction action, RowList list) {
    run(action, list, Context.BATCH);
  }

  private void run(BatchAction action, RowList list, int callingRow) {
    open(list, callingRow);
    try {
      action.run(this);
    } catch (Throwable cause) {
      crowd.report(EntityVar.NONE, cause);
    }
    size = 0;
  }

  public boolean test(BatchCondition condition, int row) {
    single.setTo(row);
    test(condition, single, row);
    return isAccepted(0);
  }

  /** Asks about a list of rows; {@link #isAccepted} has the answers. */
  public void test(BatchCondition condition, RowList list) {
    if (list.size > 0) {
      test(condition, list, Context.BATCH);
    }
  }

  private void test(BatchCondition condition, RowList list, int callingRow) {
    open(list, callingRow);
    if (accepted.length < size) {
      accepted = new boolean[rows.length];
    }
    Arrays.fill(accepted, 0, size, false);
    failed = false;
    try {
      condition.test(this);
    } catch (Throwable cause) {
      failed = true;
      Arrays.fill(accepted, 0, size, false);
      if (!crowd.inspection.absorbs(cause)) {
        crowd.report(EntityVar.NONE, cause);
      }
    }
    size = 0;
  }

  public boolean isAccepted(int position) {
    return accepted[position];
  }

  /** Returns whether the condition threw when it was last asked. */
  public boolean hasFailed() {
    return failed;
  }

  private void open(RowList list, int callingRow) {
    context.row = callingRow;
    rows = list.rows;
    size = list.size;
  }

  private int row(int position) {
    return rows[Objects.checkIndex(position, size)];
  }

  @Override
  public int size() {
    if (size == 0) {
      throw expired();
    }
    return size;
  }

  @Override
  public int entity(int position) {
    return entities.get(row(position));
  }

  @Override
  public float delta(int position) {
    return context.delta(row(position));
  }

  @Override
  public float get(int position, FloatVar variable) {
    return ((FloatValues) crowd.values(variable)).get(row(position));
  }

  @Override
  public State state() {
    return context.state();
  }

  @Override
  public World world() {
    return crowd.engine.world();
  }

  @Override
  public Hfsm hfsm() {
    return crowd.engine.accessor();
  }

  @Override
  public void accept(int position) {
    if (Objects.checkIndex(position, size) < accepted.length) {
      accepted[position] = true;
    }
  }
}
