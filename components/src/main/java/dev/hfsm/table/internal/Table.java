package dev.hfsm.table.internal;

import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Limits;
import dev.hfsm.chart.internal.VariableSpec;
import java.util.Arrays;
import java.util.Objects;

/**
 * All that decides the future of one machine's entities in one world, a row each. It stores and
 * knows no rule of behaviour.
 */
public final class Table {
  public final ChartModel chart;
  public final Columns columns = new Columns();

  /** Each row's entity; {@link EntityVar#NONE} in a free row. */
  public final IntColumn entities = new IntColumn(columns, EntityVar.NONE);

  /** Has no row, for the set operations that take one. */
  public final RowSet nobody = new RowSet(columns);

  /** Added, and not started yet. A row that is neither this nor running is stopped. */
  public final RowSet fresh = new RowSet(columns);

  public final RowSet running = new RowSet(columns);
  public final RowSet faulted = new RowSet(columns);

  /** The rows whose {@code init} hooks have run. */
  public final RowSet initialized = new RowSet(columns);

  /** The rows whose entity has lost them, and that only await their exit hooks. */
  public final RowSet leaving = new RowSet(columns);

  public final RowSet noUpdate = new RowSet(columns);
  public final RowSet noPhysicsUpdate = new RowSet(columns);
  public final RowSet noInput = new RowSet(columns);

  public final Clocks clocks = new Clocks(columns);
  public final Schedule schedule = new Schedule(columns, clocks);

  /** The rows whose polled transitions need a look. */
  public final Watchlist sleep = new Watchlist(columns, clocks);

  public final Inbox inbox;

  /** Queued pushes: {@code state}, and its label as {@code detail}. */
  public final RowQueue pushes = new RowQueue(columns);

  /** Transitions that {@code leaveWhen} holds: {@code what} is one, {@code state} its source. */
  public final RowQueue held = new RowQueue(columns);

  /** Changed animations: {@code state}, and its {@link AnimationSettings} as {@code message}. */
  public final RowQueue animations = new RowQueue(columns);

  /** No row has ever had a higher id than this. */
  public int highestEntity;

  public final Paths paths;
  public final Stacks stacks;
  public final Designations designations;
  public final Dice dice;

  /** By the index of the variable. */
  public final Values[] values;

  public final TriggerValues[] triggers;
  private final FloatValues[] floats;

  /** The columns that a copy leaves alone, because they are blank between two frames. */
  public final Columns scratch = columns.companion();

  public Table(ChartModel chart, Generations generations, long seed) {
    this.chart = chart;
    inbox = new Inbox(columns, clocks, chart.events().size());
    paths = new Paths(chart, columns, clocks);
    stacks = new Stacks(chart, columns, paths, clocks);
    designations = new Designations(chart, columns);
    dice = new Dice(columns, entities, generations, seed);
    values =
        Arrays.stream(chart.variables)
            .map(variable -> store(variable.spec, generations))
            .toArray(Values[]::new);
    triggers =
        Arrays.stream(values).filter(TriggerValues.class::isInstance).toArray(TriggerValues[]::new);
    floats =
        Arrays.stream(values).filter(FloatValues.class::isInstance).toArray(FloatValues[]::new);
  }

  private Values store(VariableSpec variable, Generations generations) {
    Object initial = variable.initial();
    return switch (variable.type()) {
      case TRIGGER -> new TriggerValues(columns, sleep, clocks, variable.hold());
      case BOOL -> new BoolValues(columns, sleep, Boolean.TRUE.equals(initial));
      case INT -> new IntValues(columns, sleep, (Integer) Objects.requireNonNull(initial));
      case FLOAT ->
          new FloatValues(columns, sleep, nobody, (Float) Objects.requireNonNull(initial));
      case STRING, OBJECT -> new ObjectValues(columns, sleep, initial);
      case ENTITY -> new EntityValues(columns, sleep, generations);
    };
  }

  /** Gives an entity a new row with the chart's defaults. */
  public int add(int entity) {
    int row = columns.acquire();
    reserveFloats(row);
    assign(row, entity);
    fresh.add(row);
    return row;
  }

  private void reserveFloats(int row) {
    for (FloatValues variable : floats) {
      variable.reserve(row);
    }
  }

  /** Makes a row an entity's. */
  public void assign(int row, int entity) {
    entities.set(row, entity);
    highestEntity = Math.max(highestEntity, entity);
  }

  /** Frees a row that is in no state and has nothing deferred. */
  public void release(int row) {
    inbox.clear(row);
    pushes.clear(row);
    held.clear(row);
    animations.clear(row);
    stacks.entries.clear(row);
    columns.clear(row);
    columns.release(row);
  }

  /** Returns whether the chart alone decides what a change of state does to a row. */
  public boolean isPlain(int row) {
    return stacks.entries.isEmpty(row)
        && pushes.isEmpty(row)
        && animations.isEmpty(row)
        && !designations.given.contains(row)
        && !faulted.contains(row)
        && !paths.hasManualExit(row);
  }

  /** Returns whether {@link #isPlain(int)} holds for every row. */
  public boolean isPlain() {
    return stacks.entries.size() == 0
        && pushes.size() == 0
        && animations.size() == 0
        && designations.given.isEmpty()
        && faulted.isEmpty()
        && !paths.hasManualExits();
  }

  /**
   * Wakes the rows whose alarm has come, whose floats have crossed a threshold or that have a
   * trigger.
   */
  public void wakeDue(RowList spare) {
    sleep.ringAlarms();
    for (FloatValues variable : floats) {
      variable.wakeStrayed(spare);
    }
    for (TriggerValues trigger : triggers) {
      trigger.wakeUnseen();
    }
  }

  public boolean isStopped(int row) {
    return !running.contains(row) && !fresh.contains(row);
  }

  /** Returns whether it has ever had a row. Until then its clock does not run. */
  public boolean hasHadRows() {
    return columns.end() > 0;
  }

  public void beginFrame(float delta) {
    schedule.beginFrame(delta, hasHadRows());
  }

  public void setRunning(int row, boolean value) {
    fresh.remove(row);
    running.set(row, value);
    schedule.setRunning(row, value && !leaving.contains(row));
    sleep.awake.set(row, value);
  }

  /** Takes a row out of the frames for good. */
  public void setLeaving(int row) {
    leaving.add(row);
    fresh.remove(row);
    schedule.setRunning(row, false);
  }

  public void setDeactivated(int row, boolean value) {
    schedule.setDeactivated(row, value);
    clockChanged(row);
  }

  public void setInterval(int row, int frames) {
    if (frames < 1 || frames > Limits.INTERVAL) {
      throw chart.error(
          "the interval is "
              + frames
              + ". Give a number of frames from 1 to "
              + Limits.INTERVAL
              + ".");
    }
    if (frames != schedule.interval(row)) {
      schedule.setInterval(row, frames, frames - (int) (dice.phase(row) * frames));
    }
  }

  /** Moves the clock of a row that the game steps. */
  public void advance(int row, float seconds) {
    schedule.advance(row, seconds);
    clockChanged(row);
  }

  public void setTimeScale(int row, float scale) {
    if (!(scale >= 0 && Float.isFinite(scale))) {
      throw chart.error("the time scale is " + scale + ". Give a finite number of at least 0.");
    }
    schedule.setTimeScale(row, scale);
    clockChanged(row);
  }

  /** Has a row's alarms set again, because they were worked out for its clock as it was. */
  public void clockChanged(int row) {
    sleep.wake(row);
    if (!inbox.isEmpty(row)) {
      inbox.watchlist.wake(row);
    }
  }

  /** Becomes a copy of another table of the same chart. It allocates only to grow. */
  public void copyFrom(Table twin) {
    columns.copyFrom(twin.columns);
    reserveFloats(columns.end() - 1);
    highestEntity = twin.highestEntity;
    continueTimeOf(twin);
  }

  /** Takes over another table's clock and frame. */
  public void continueTimeOf(Table twin) {
    clocks.copyFrom(twin.clocks);
    schedule.copyFrom(twin.schedule);
  }
}
