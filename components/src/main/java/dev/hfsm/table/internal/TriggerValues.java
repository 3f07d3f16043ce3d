package dev.hfsm.table.internal;

import org.jspecify.annotations.Nullable;

/** A trigger. */
public final class TriggerValues extends Values {
  /** The rows in which it is set and no polled pass has seen it yet. For reading only. */
  public final Bits unseen;

  /** The time on a row's clock until which a trigger with a {@code hold} stays set. */
  public final DoubleColumn heldUntil;

  private final Bits triggered;
  private final Clocks clocks;
  private final float hold;

  TriggerValues(Columns columns, Watchlist sleep, Bits triggered, Clocks clocks, float hold) {
    super(sleep);
    this.triggered = triggered;
    this.clocks = clocks;
    this.hold = hold;
    unseen = new Bits(columns);
    heldUntil = new DoubleColumn(columns, Double.NEGATIVE_INFINITY);
    if (hasHold()) {
      heldUntil.reserve();
    }
  }

  public boolean hasHold() {
    return hold > 0;
  }

  @Override
  public boolean flag(int row) {
    return unseen.contains(row) || isHeld(row);
  }

  public boolean isHeld(int row) {
    return hasHold() && clocks.now(row) < heldUntil.get(row);
  }

  public void setUnseen(int row, boolean value) {
    unseen.set(row, value);
    triggered.add(row);
  }

  public void set(int row) {
    setUnseen(row, true);
    if (hasHold()) {
      heldUntil.set(row, clocks.now(row) + Clocks.tolerant(hold));
    }
  }

  /** Clears it because the polled pass of some rows has chosen. A hold goes on. */
  public void seen(int page, long rows) {
    long cleared = unseen.word(page) & rows;
    unseen.removeAll(page, cleared);
    changed(page, cleared);
  }

  public void clear(int row) {
    unseen.remove(row);
    heldUntil.clear(row);
    changed(row);
  }

  @Override
  public Object boxed(int row) {
    return flag(row);
  }

  @Override
  public void setBoxed(int row, @Nullable Object value) {
    if (Boolean.TRUE.equals(value)) {
      set(row);
    } else {
      clear(row);
    }
  }

  /** A trigger has no reset value: one polled pass sees it, whatever is entered meanwhile. */
  @Override
  public void keep(int row) {}

  @Override
  public void reset(int row) {}
}
