package dev.hfsm.table.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Which rows get the table's current frame, and how long that frame is for each. */
public final class Schedule {

  /** The rows that get this frame. */
  public final RowSet framed;

  /** The rows that get only some frames, their turns. */
  public final RowSet paced;

  /** The paced rows whose turn this frame is. */
  public final RowSet turn;

  /** The fixed steps that have come due so far. It may wrap around. */
  public int physicsSteps;

  private final Clocks clocks;
  private final RowSet running;
  private final RowSet deactivated;
  private final FloatColumn timeScale;
  private final ShortColumn interval;
  private final Wheel wheel;

  /** For a paced row that is not regular, the length of its last turn. */
  private final FloatColumn turnDelta;

  /** For such a row, its clock at its last turn. */
  private final DoubleColumn lastTurnAt;

  /** For such a row, the count of {@link #physicsSteps} up to which it has had its updates. */
  private final IntColumn physicsStepsSeen;

  /** For a row that is not live, the count of {@link #physicsSteps} when it ceased to be. */
  private final IntColumn haltedAtStep;

  /** The rows whose interval is 1 again and that have had the rest of their time in this turn. */
  private final RowSet caughtUp;

  private final IntArrayList listed = new IntArrayList();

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

    turnDelta = new FloatColumn(columns, 0);
    lastTurnAt = new DoubleColumn(columns, 0);
    physicsStepsSeen = new IntColumn(columns, 0);
    haltedAtStep = new IntColumn(columns, 0);
    wheel = new Wheel(columns);
  }

  /** Advances the clock, and gives the frame to the rows whose turn it is. */
  void beginFrame(float frameDelta, boolean clockRuns) {
    if (!paced.isEmpty()) {
      endTurns();
    }
    wheel.turn(clocks.now(), physicsSteps);
    delta = frameDelta;
    clocks.advance(clockRuns ? frameDelta : 0);
    if (!paced.isEmpty()) {
      beginTurns();
    }
  }

  private void endTurns() {
    framed.removeAll(turn);
    turn.removeAll(wheel.regular);
    turn.list(caughtUp, listed);
    for (int i = 0; i < listed.size(); i++) {
      int row = listed.getInt(i);
      physicsStepsSeen.set(row, stepsFor(row));
      if (isLive(row)
          && interval(row) > 1
          && wheel.framesToTurn(row) == interval(row)
          && lastTurnAt.get(row) == clocks.now(row)
          && turnDelta.get(row) == wholeTurn(row, 0)) {
        wheel.setRegular(row, interval(row), true);
      }
    }
    turn.clear();
    for (int row = caughtUp.next(0); row != RowSet.END; row = caughtUp.next(row + 1)) {
      paced.remove(row);
      refresh(row);
    }
    caughtUp.clear();
  }

  private void beginTurns() {
    RowSet due = wheel.due();
    turn.addAll(due, wheel.regular);
    due.removeAll(turn);
    due.list(caughtUp, listed);
    for (int i = 0; i < listed.size(); i++) {
      int row = listed.getInt(i);
      boolean live = isLive(row);
      if (live && interval.get(row) == 1) {
        caughtUp.add(row);
      } else {
        wheel.book(row, interval.get(row));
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
    framed.addAll(turn, running);
    due.clear();
  }

  /** Writes down what follows from the wheel for a regular row, whose pace is about to change. */
  private void disturb(int row) {
    if (wheel.regular.contains(row)) {
      turnDelta.set(row, delta(row));
      lastTurnAt.set(row, lastTurnAt(row));
      physicsStepsSeen.set(row, physicsSteps - stepsOwed(row));
      wheel.setRegular(row, interval(row), false);
    }
  }

  /** Returns a paced row's clock at its last turn. */
  public double lastTurnAt(int row) {
    if (!wheel.regular.contains(row)) {
      return lastTurnAt.get(row);
    }
    return turn.contains(row) ? clocks.now(row) : clocks.at(row, wheel.clockAgo(framesOwed(row)));
  }

  /** Returns how many frames ago a regular row had the last turn that has ended. */
  private int framesOwed(int row) {
    return turn.contains(row) ? interval(row) : interval(row) - wheel.framesToTurn(row);
  }

  /** Moves the clock of a row that the game steps. That time is not owed to its next turn. */
  void advance(int row, float seconds) {
    disturb(row);
    clocks.advance(row, seconds);
    if (paced.contains(row)) {
      lastTurnAt.set(row, lastTurnAt.get(row) + seconds);
    }
  }

  /** Returns whether every row's frame has always been the table's. */
  public boolean isUniform() {
    return uniform;
  }

  /** Returns whether a row's frame may be longer or shorter than the table's. */
  public boolean hasOwnPace(int row) {
    return !uniform && (paced.contains(row) || timeScale.get(row) != 1);
  }

  public float delta() {
    return delta;
  }

  /** Returns the length of the frame that a row gets, or has had last. */
  public float delta(int row) {
    if (wheel.regular.contains(row)) {
      return wholeTurn(row, turn.contains(row) ? 0 : framesOwed(row));
    }
    return paced.contains(row) ? turnDelta.get(row) : delta * timeScale.get(row);
  }

  /** Returns the length of a turn of a whole interval that a row had some frames ago. */
  private float wholeTurn(int row, int framesAgo) {
    double end = framesAgo == 0 ? clocks.now(row) : clocks.at(row, wheel.clockAgo(framesAgo));
    return (float) (end - clocks.at(row, wheel.clockAgo(framesAgo + interval(row))));
  }

  /** Returns how many fixed steps have come due since a paced row's last turn. */
  public int stepsOwed(int row) {
    return wheel.regular.contains(row)
        ? physicsSteps - wheel.stepsAgo(framesOwed(row))
        : stepsFor(row) - physicsStepsSeen.get(row);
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
    return awaitsTurn(row) ? wheel.framesToTurn(row) : 1;
  }

  /** Gives a row every nth frame, the first in so many frames or at its pending turn if sooner. */
  public void setInterval(int row, int frames, int firstIn) {
    disturb(row);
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
      wheel.cancel(row);
    }
    uniform = false;
    caughtUp.remove(row);
    interval.set(row, frames);
    wheel.book(row, wait);
  }

  public float timeScale(int row) {
    return timeScale.get(row);
  }

  void setTimeScale(int row, float scale) {
    disturb(row);
    uniform &= scale == 1;
    int owed = stepsOwed(row);
    timeScale.set(row, scale);
    refreshPace(row, owed);
  }

  public boolean isDeactivated(int row) {
    return deactivated.contains(row);
  }

  void setDeactivated(int row, boolean value) {
    disturb(row);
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
    wheel.copyFrom(twin.wheel);
    delta = twin.delta;
    uniform = twin.uniform;
  }
}
