package dev.hfsm.table.internal;

import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Limits;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.chart.internal.VariableSpec;
import java.util.Arrays;
import java.util.Objects;

/**
 * All that decides the future of one machine's entities in one world, a row each. It stores and
 * knows no rule of behaviour.
 */
public final class Table {
  public final ChartModel chart;

  private final Columns columns = new Columns();

  /** Columns with one value for each page. */
  private final Columns byPage = new Columns();

  /** The columns that can keep a row from being {@link #plain}. */
  private final Columns unusual = columns.part();

  /** The columns that a copy leaves alone, because they are blank between two frames. */
  public final Columns scratch = new Columns();

  /** Each row's entity; {@link EntityVar#NONE} in a free row. */
  public final IntColumn entities = new IntColumn(columns, EntityVar.NONE);

  public final Seats seats = new Seats(columns, byPage);
  public final Bits occupied = new Bits(columns);

  /** Added, and not started yet. A row that is neither this nor running is stopped. */
  public final RowSet fresh = new RowSet(columns);

  public final Bits running = new Bits(columns);
  public final RowSet faulted = new RowSet(columns);

  /** The rows whose {@code init} hooks have run. */
  public final Bits initialized = new Bits(columns);

  /** The rows whose entity has lost them. They get their exit hooks, and nothing else. */
  public final RowSet leaving = new RowSet(columns);

  public final RowSet noUpdate = new RowSet(columns);
  public final RowSet noPhysicsUpdate = new RowSet(columns);
  public final RowSet noInput = new RowSet(columns);
  public final Clocks clocks = new Clocks(columns);
  public final Schedule schedule = new Schedule(columns, clocks);

  /** The rows whose polled transitions need a look. */
  public final Watchlist sleep = new Watchlist(columns, clocks);

  /** The rows in which a trigger may have been set since their last polled pass. */
  public final Bits triggered = new Bits(columns);

  /** The rows whose sleep also depends on answers of the game's, which their block's roster has. */
  public final Bits rostered = new Bits(columns);

  /** The rows whose update calls their block's rota has, or had when they were last marked. */
  public final Bits onRota = new Bits(columns);

  public final Inbox inbox;

  /** Queued pushes: {@code state}, and its label as {@code detail}. */
  public final RowQueue pushes = new RowQueue(unusual);

  /** Transitions that {@code leaveWhen} holds: {@code what} is one, {@code state} its source. */
  public final RowQueue held = new RowQueue(columns);

  /** Changed animations: {@code state}, and its {@link AnimationSettings} as {@code message}. */
  public final RowQueue animations = new RowQueue(unusual);

  public final Tickets tickets = new Tickets(columns);
  public final Paths paths;
  public final Stacks stacks;
  public final Designations designations;
  public final Dice dice;

  /** By the index of the variable. */
  public final Values[] values;

  public final TriggerValues[] triggers;

  /** No row has ever had a higher id than this. */
  public int highestEntity;

  /** It only grows, also when an earlier copy is put back. */
  private int pages;

  /** Until it has had a row its clock does not run. */
  private boolean hasHadRows;

  public Table(ChartModel chart, Generations generations, long seed) {
    this.chart = chart;
    entities.reserve();
    inbox = new Inbox(columns, byPage, clocks, chart.events().size());
    paths = new Paths(chart, columns, clocks);
    stacks = new Stacks(chart, unusual, paths);
    designations = new Designations(chart, unusual);
    dice = new Dice(columns, seats, seed);
    values =
        Arrays.stream(chart.variables)
            .map(variable -> store(variable, generations))
            .toArray(Values[]::new);
    triggers =
        Arrays.stream(values).filter(TriggerValues.class::isInstance).toArray(TriggerValues[]::new);
  }

  private Values store(VariableNode node, Generations generations) {
    VariableSpec variable = node.spec;
    if (variable.from() != null) {
      return new FieldValues(sleep, entities, node);
    }
    Object initial = variable.initial();
    return switch (variable.type()) {
      case TRIGGER -> new TriggerValues(columns, sleep, triggered, clocks, variable.hold());
      case BOOL -> new BoolValues(columns, sleep, Boolean.TRUE.equals(initial));
      case INT -> new IntValues(columns, sleep, (Integer) Objects.requireNonNull(initial));
      case FLOAT -> new FloatValues(columns, sleep, (Float) Objects.requireNonNull(initial));
      case STRING, OBJECT -> new ObjectValues(columns, sleep, initial);
      case ENTITY -> new EntityValues(columns, sleep, generations);
    };
  }

  public int pages() {
    return pages;
  }

  /** Returns one past the last row, free or not. */
  public int end() {
    return pages << Rows.SHIFT;
  }

  /** Adds free pages until it has so many. */
  public void growTo(int count) {
    pages = Math.max(pages, count);
    byPage.growTo(pages);
    columns.growTo(end());
    scratch.growTo(end());
  }

  /** Gives an entity a free row, which has the chart's defaults. */
  public void add(int row, int entity) {
    assign(row, entity);
    occupied.add(row);
    fresh.add(row);
    hasHadRows = true;
  }

  /** Makes a row an entity's. */
  public void assign(int row, int entity) {
    entities.set(row, entity);
    highestEntity = Math.max(highestEntity, entity);
  }

  /** Returns the rows of a page whose entity has them. */
  public long seated(int page) {
    return occupied.word(page) & ~leaving.word(page);
  }

  /** Frees a row that is in no state and has nothing deferred. */
  public void release(int row) {
    inbox.clear(row);
    pushes.clear(row);
    held.clear(row);
    animations.clear(row);
    tickets.clear(row);
    stacks.entries.clear(row);
    columns.clear(row);
  }

  /** Returns those of some rows for which the chart alone decides what a change of state does. */
  public long plain(int page, long rows) {
    return isAllPlain() ? rows : findPlain(page, rows);
  }

  /** Returns whether every row has always been {@link #plain}. */
  public boolean isAllPlain() {
    return unusual.isUntouched() && !paths.hasManualExits();
  }

  private long findPlain(int page, long rows) {
    long plain = rows & ~designations.given.word(page) & ~paths.manuallyExited(page);
    if (stacks.entries.size() + pushes.size() + animations.size() > 0) {
      for (long rest = plain; rest != 0; rest &= rest - 1) {
        int row = Rows.first(page, rest);
        if (!(stacks.entries.isEmpty(row) && pushes.isEmpty(row) && animations.isEmpty(row))) {
          plain ^= Rows.bit(row);
        }
      }
    }
    return plain;
  }

  public boolean isStopped(int row) {
    return !running.contains(row) && !fresh.contains(row);
  }

  public boolean hasHadRows() {
    return hasHadRows;
  }

  public void beginFrame(float delta) {
    schedule.beginFrame(delta, hasHadRows);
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
      paths.members.unmark(Rows.page(row), Rows.bit(row));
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
    paths.members.unmark(Rows.page(row), Rows.bit(row));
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
    pages = Math.max(pages, twin.pages);
    columns.copyFrom(twin.columns);
    byPage.copyFrom(twin.byPage);
    highestEntity = twin.highestEntity;
    continueTimeOf(twin);
  }

  /** Takes over another table's clock and frame. */
  public void continueTimeOf(Table twin) {
    hasHadRows = twin.hasHadRows;
    clocks.copyFrom(twin.clocks);
    schedule.copyFrom(twin.schedule);
  }
}
