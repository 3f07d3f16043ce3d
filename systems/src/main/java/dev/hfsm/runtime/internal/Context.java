package dev.hfsm.runtime.internal;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.Cause;
import dev.hfsm.runtime.internal.code.ArgumentList;
import dev.hfsm.table.internal.FloatColumn;
import dev.hfsm.table.internal.ObjectColumn;
import dev.hfsm.table.internal.Schedule;
import dev.hfsm.table.internal.Table;
import org.jspecify.annotations.Nullable;

/**
 * The callback that is running for one of a crowd's rows. What changes often is kept as ints,
 * because storing a reference in a long-lived object costs a barrier of the collector.
 */
public final class Context {
  /** As the row: no callback of this crowd is running. */
  public static final int NOBODY = -1;

  /** As the row: batch code is running for the rows of the calling state. */
  static final int BATCH = -2;

  /** As the other side: whichever state the row has left last. */
  private static final int PREVIOUS = -2;

  private static final Cause[] CAUSES = Cause.values();

  public int row = NOBODY;

  /** The ordinal of the {@link Cause}. */
  public int cause;

  /** The event whose handlers are running. */
  public int event;

  /** Conditions are being evaluated. */
  public boolean selecting;

  /** States are being entered or exited. */
  public boolean changing;

  /** That is for a request which a hook of a state change made. */
  public boolean chained;

  /** That is because the entity stops. */
  public boolean stopping;

  /** The running step of a label has done something that ends its turn. */
  public boolean turnEnded;

  private final Table table;
  private final FloatColumn payloads;
  private final ObjectColumn messages;
  private ArgumentList arguments = ArgumentList.NONE;
  private int state;
  private boolean onChild;
  private int activity;
  private int other = ChartSpec.NONE;
  private float seconds;
  private int span;

  Context(Table table) {
    this.table = table;
    payloads = new FloatColumn(table.scratch, 0);
    messages = new ObjectColumn(table.scratch, null);
  }

  public void at(StateNode calling, Activity doing) {
    state = calling.index;
    onChild = false;
    activity = doing.ordinal();
  }

  public void atConditionOf(TransitionNode transition) {
    at(transition.state, Activity.WHEN);
    onChild = transition.isAny();
  }

  public void cause(Cause how, @Nullable StateNode otherSide) {
    cause = how.ordinal();
    other = otherSide == null ? ChartSpec.NONE : otherSide.index;
  }

  /** Makes a call's arguments those that the game's code reads. */
  public void show(ArgumentList list) {
    if (arguments != list) {
      arguments = list;
    }
  }

  /** Sets what a row's callbacks see of the event or request at hand. */
  public void carry(int forRow, float payload, @Nullable Object message) {
    payloads.set(forRow, payload);
    messages.set(forRow, message);
  }

  public void beginChange(int forRow, float payload, @Nullable Object message, boolean isChained) {
    row = forRow;
    changing = true;
    chained = isChained;
    carry(forRow, payload, message);
  }

  /** Begins the enter hooks of rows that have each come from their previous state. */
  public void beginArrivals() {
    changing = true;
    cause = Cause.BEGAN.ordinal();
    other = PREVIOUS;
  }

  public void endChange(int forRow) {
    endChanges();
    carry(forRow, 0, null);
  }

  public void endChanges() {
    changing = false;
    chained = false;
    stopping = false;
    cause(Cause.NONE, null);
  }

  /** Says what the delta of the callbacks is until the crowd is {@link #release}d. */
  public void lasts(float length, Span kind) {
    seconds = length;
    span = kind.ordinal();
  }

  /** Ends this crowd's callbacks: calls about its entities now come from elsewhere. */
  public void release() {
    row = NOBODY;
    lasts(table.schedule.delta(), Span.FRAME);
  }

  /** Returns whether the running callback is one of this row's own. */
  boolean isFor(int someRow) {
    return row == someRow || (row == BATCH && table.paths.isActive(someRow, state()));
  }

  /** Throws if a condition is running. */
  public void requireEffects() {
    if (selecting) {
      throw new IllegalStateException(
          "A condition must have no side effects. Move this into the transition's do, or into a hook.");
    }
  }

  /** Returns the calling state, or the root if no callback of this crowd is running. */
  public StateNode state() {
    StateNode calling = table.chart.states[row == NOBODY ? 0 : state];
    StateNode child = onChild && row >= 0 ? table.paths.current(row, calling) : null;
    return child != null ? child : calling;
  }

  Activity activity() {
    return Activity.ALL[activity];
  }

  Cause how() {
    return CAUSES[cause];
  }

  @Nullable StateNode other() {
    return table.chart.stateOrNull(other == PREVIOUS ? table.paths.previous.get(row) : other);
  }

  ArgumentList arguments() {
    return arguments;
  }

  public float payload(int forRow) {
    return payloads.get(forRow);
  }

  public @Nullable Object message(int forRow) {
    return messages.get(forRow);
  }

  public float delta(int forRow) {
    return table.schedule.isUniform() ? seconds : ownDelta(forRow);
  }

  private float ownDelta(int forRow) {
    Schedule schedule = table.schedule;
    if (span == Span.FRAME.ordinal()) {
      return schedule.delta(forRow);
    }
    return seconds
        * (span == Span.OWED_STEPS.ordinal() ? schedule.stepsOwed(forRow) : 1)
        * schedule.timeScale(forRow);
  }

  /** How the delta of a row follows from the seconds given to {@link #lasts}. */
  public enum Span {
    /** They are the table's frame, which the schedule knows for each row. */
    FRAME,
    /** They are scaled, and no more. */
    GIVEN,
    /** They are one fixed step, of which a paced row may be owed several. */
    OWED_STEPS
  }
}
