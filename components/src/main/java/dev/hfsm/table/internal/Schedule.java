package dev.hfsm.table.internal;

import java.util.Arrays;

/** Which rows get the table's current frame, and how long that frame is for each. */
public final class Schedule {
  private static final int WHEEL = 64;

  /** The rows that get this frame. */
  public final RowSet framed;

  /** The rows that get only some frames, their turns. */
  public final RowSet paced;

  /** The paced rows whose turn this frame is. */
  public final RowSet turn;

  /** For a paced row, its clock at its last turn. */
  public final DoubleColumn lastTurnAt;

  /** For a paced row, the count of {@link #physicsSteps} up to which it has had its updates. */
  public final IntColumn physicsStepsSeen;

  /** The fixed steps that have come due so far. It may wrap around. */
  public int physicsSteps;

  private final Clocks clocks;
  private final RowSet running;
  private final RowSet deactivated;
  private final FloatColumn timeScale;
  private final ShortColumn interval;
  private final ShortColumn nextTurn;
  private final FloatColumn turnDelta;

  /** For a row that is not live, the count of {@link #physicsSteps} when it ceased to be. */
  private final IntColumn haltedAtStep;

  /** The paced rows by the frame of their next turn. */
  private final RowSet[] wheel = new RowSet[WHEEL];

  /** The rows whose interval is 1 again and that have had the rest of their time in this turn. */
  private final RowSet caughtUp;

  private final RowList listed = new RowList();
  private int position;
  private float delta;
  private boolean uniform = true;

  Schedule(Columns columns, Clocks clocks) {
    this.clocks = clocks;
    framed = new RowSet(columns);
    paced = new RowSet(columns);
    turn = new RowSet(columns);
    running = new RowSet(columns);
    deactivated = new RowSet(columns);
    caughtUp = new RowSet(columns);
    timeScale = new FloatColumn(columns, 1);
    interval = new ShortColumn(columns, 1);
    nextTurn = new ShortColumn(columns, 0);
    turnDelta = new FloatColumn(columns, 0);
    lastTurnAt = new DoubleColumn(columns, 0);
    physicsStepsSeen = new IntColumn(columns, 0);
    haltedAtStep = new IntColumn(columns, 0);
    Arrays.setAll(wheel, frame -> new RowSet(columns));
  }

  /** Advances the clock, and gives the frame to the rows whose turn it is. */
  public void beginFrame(float frameDelta) {
    delta = frameDelta;
    clocks.advance(frameDelta);
    position = (position + 1) % WHEEL;
    if (!paced.isEmpty()) {
      endTurns();
      beginTurns();
    }
  }

  private void endTurns() {
    framed.removeAll(turn);
    turn.list(turn, caughtUp, listed);
    for (int i = 0; i < listed.size; i++) {
      physicsStepsSeen.set(listed.rows[i], stepsFor(listed.rows[i]));
    }
    turn.clear();
    for (int row = caughtUp.next(0); row != RowSet.END; row = caughtUp.next(row + 1)) {
      paced.remove(row);
      refresh(row);
    }
    caughtUp.clear();
  }

  private void beginTurns() {
    RowSet due = wheel[position];
    due.list(due, caughtUp, listed);
    for (int i = 0; i < listed.size; i++) {
      int row = listed.rows[i];
      boolean live = isLive(row);
      if (live && interval.get(row) == 1) {
        caughtUp.add(row);
      } else {
        book(row, interval.get(row));
      }
      if (live) {
        double now = clocks.now(row);
        turnDelta.set(row, (float) (now - lastTurnAt.get(row)));
        lastTurnAt.set(row, now);
      } else {
        // The time since its last turn waits for one that it can take.
        due.remove(row);
      }
    }
    turn.addAll(due, due);
    framed.addAll(due, running);
    due.clear();
  }

  private void book(int row, int frames) {
    nextTurn.set(row, (position + frames) % WHEEL);
    wheel[nextTurn.get(row)].add(row);
  }

  /** Returns whether every row's frame has always been the table's. */
  public boolean isUniform() {
    return uniform;
  }

  public float delta() {
    return delta;
  }

  public float delta(int row) {
    return paced.contains(row) ? turnDelta.get(row) : delta * timeScale.get(row);
  }

  /** Returns how many fixed steps have come due since a paced row's last turn. */
  public int stepsOwed(int row) {
    return stepsFor(row) - physicsStepsSeen.get(row);
  }

  private int stepsFor(int row) {
    return isLive(row) ? physicsSteps : haltedAtStep.get(row);
  }

  public int interval(int row) {
    return interval.get(row);
  }

  /** Returns whether a row has a turn booked, so that the next frame may not be its own. */
  public boolean awaitsTurn(int row) {
    return paced.contains(row) && !caughtUp.contains(row);
  }

  /** Puts a new row between two turns, with the seconds and fixed steps that it is owed so far. */
  public void resumeInterval(int row, int frames, int turnIn, double seconds, int steps) {
    setInterval(row, frames, turnIn);
    turn.remove(row);
    lastTurnAt.set(row, clocks.now(row) - seconds);
    physicsStepsSeen.set(row, stepsFor(row) - steps);
    refresh(row);
  }

  /** Returns in how many frames a row's next turn comes. */
  public int framesToTurn(int row) {
    return awaitsTurn(row) ? Math.floorMod(nextTurn.get(row) - position, WHEEL) : 1;
  }

  /** Gives a row every nth frame, the first in so many frames or at its pending turn if sooner. */
  public void setInterval(int row, int frames, int firstIn) {
    int wait = firstIn;
    if (!paced.contains(row)) {
      // The frame that may be under way is still the row's.
      turnDelta.set(row, delta(row));
      lastTurnAt.set(row, clocks.now(row));
      physicsStepsSeen.set(row, stepsFor(row));
      paced.add(row);
      turn.add(row);
    } else if (!caughtUp.contains(row)) {
      wait = Math.min(firstIn, framesToTurn(row));
      wheel[nextTurn.get(row)].remove(row);
    }
    uniform = false;
    caughtUp.remove(row);
    interval.set(row, frames);
    book(row, wait);
  }

  public float timeScale(int row) {
    return timeScale.get(row);
  }

  void setTimeScale(int row, float scale) {
    uniform &= scale == 1;
    int owed = stepsOwed(row);
    timeScale.set(row, scale);
    refreshPace(row, owed);
  }

  public boolean isDeactivated(int row) {
    return deactivated.contains(row);
  }

  void setDeactivated(int row, boolean value) {
    int owed = stepsOwed(row);
    deactivated.set(row, value);
    refreshPace(row, owed);
  }

  /** Returns whether a row's time passes with the table's. */
  public boolean isLive(int row) {
    return !deactivated.contains(row) && timeScale.get(row) > 0;
  }

  void setRunning(int row, boolean value) {
    running.set(row, value);
    refresh(row);
  }

  private void refreshPace(int row, int stepsOwed) {
    if (!isLive(row)) {
      haltedAtStep.set(row, physicsSteps);
    }
    if (paced.contains(row)) {
      physicsStepsSeen.set(row, physicsSteps - stepsOwed);
    }
    clocks.setPace(row, deactivated.contains(row) ? 0 : timeScale.get(row));
    refresh(row);
  }

  private void refresh(int row) {
    framed.set(
        row, running.contains(row) && isLive(row) && (turn.contains(row) || !paced.contains(row)));
  }

  void copyFrom(Schedule twin) {
    physicsSteps = twin.physicsSteps;
    position = twin.position;
    delta = twin.delta;
    uniform = twin.uniform;
  }
}
