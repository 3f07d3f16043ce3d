package dev.hfsm.table.internal;

import dev.hfsm.chart.EntityVar;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An {@code entity} variable. */
public final class EntityValues extends Values {
  private final Generations generations;
  private final LongColumn references;
  private final LongColumn resets;

  EntityValues(Columns columns, Watchlist sleep, Generations generations) {
    super(sleep);
    this.generations = generations;
    references = new LongColumn(columns, EntityVar.NONE);
    references.reserve();
    resets = new LongColumn(columns, EntityVar.NONE);
  }

  @Override
  public int whole(int row) {
    return generations.resolve(references.get(row));
  }

  /** Sets it to a living entity, or to none. */
  @Override
  public void setWhole(int row, int entity) {
    references.set(row, generations.reference(entity));
    changed(row);
  }

  @Override
  public Object boxed(int row) {
    return whole(row);
  }

  @Override
  public void setBoxed(int row, @Nullable Object value) {
    setWhole(row, (Integer) Objects.requireNonNull(value));
  }

  public int resetValue(int row) {
    return generations.resolve(resets.get(row));
  }

  @Override
  public void keep(int row) {
    resets.set(row, references.get(row));
  }

  @Override
  public void reset(int row) {
    setWhole(row, generations.resolve(resets.get(row)));
  }
}
