package dev.hfsm.runtime.internal;

import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.Limits;
import dev.hfsm.runtime.internal.rules.PushTicket;
import dev.hfsm.table.internal.IntColumn;
import dev.hfsm.table.internal.RowSet;
import dev.hfsm.table.internal.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Calls that a callback aims at another entity. They wait until all deferred work has settled, so
 * that they never compete with what their entity defers itself, and then run as if from outside.
 */
final class Mailbox {
  /** In place of a command: an instant event. */
  static final int RAISE = -1;

  /** In place of a command: a push to be queued, whose ticket is the message. */
  static final int PUSH_QUEUED = -2;

  private static final Command[] COMMANDS = Command.values();

  /** Reused; the first {@link #size} are this drain's. */
  private final List<Letter> letters = new ArrayList<>();

  private int size;

  /**
   * Posts a call.
   *
   * @param kind the ordinal of a command, {@link #RAISE} or {@link #PUSH_QUEUED}
   * @param subject the index of its state or event
   */
  void post(
      Crowd crowd,
      int row,
      int kind,
      int subject,
      int label,
      float payload,
      @Nullable Object message) {
    Tally tally = crowd.mail;
    crowd.requireRoom(tally.letters.get(row), row, "calls from other entities");
    tally.letters.set(row, tally.letters.get(row) + 1);
    if (kind >= 0) {
      tally.hasRequest.add(row);
    }
    if (size == letters.size()) {
      letters.add(new Letter(crowd));
    }
    Letter letter = letters.get(size++);
    letter.crowd = crowd;
    letter.row = row;
    letter.kind = kind;
    letter.subject = subject;
    letter.label = label;
    letter.payload = payload;
    letter.message = message;
  }

  /** Runs all calls. Those that they cause are the next wave, which is a round for its entities. */
  void drain() {
    int done = 0;
    for (int wave = 1; done < size; wave++) {
      for (int end = size; done < end; done++) {
        open(letters.get(done), wave);
      }
    }
    for (int i = 0; i < size; i++) {
      Letter letter = letters.get(i);
      letter.crowd.mail.forget(letter.row);
      letter.message = null;
    }
    size = 0;
  }

  private static void open(Letter letter, int wave) {
    Crowd crowd = letter.crowd;
    int row = letter.row;
    if (letter.message instanceof PushTicket ticket && !ticket.leaveMailbox()) {
      return;
    }
    int rounds = crowd.mail.count(row, wave);
    if (letter.kind >= 0) {
      crowd.mail.hasRequest.remove(row);
    }
    if (crowd.table.leaving.contains(row)
        || (rounds > Limits.ROUNDS && crowd.table.faulted.contains(row))) {
      return;
    }
    if (rounds > Limits.ROUNDS) {
      crowd.deferred.faultForCycle(row);
    } else if (letter.kind == RAISE) {
      Calls.raiseNow(crowd, row, letter.subject, letter.payload, letter.message);
    } else if (letter.kind == PUSH_QUEUED) {
      Calls.queuePushNow(
          crowd, row, crowd.chart.states[letter.subject], letter.label, letter.message);
    } else {
      Calls.requestNow(
          crowd,
          row,
          COMMANDS[letter.kind],
          crowd.chart.stateOrNull(letter.subject),
          letter.label,
          letter.message);
    }
    crowd.deferred.settle(row, rounds);
    crowd.context.release();
  }

  private static final class Letter {
    Crowd crowd;
    int row;
    int kind;
    int subject;
    int label;
    float payload;
    @Nullable Object message;

    Letter(Crowd crowd) {
      this.crowd = crowd;
    }
  }

  /** What each row of a crowd has been sent in this drain. */
  static final class Tally {
    final RowSet hasRequest;
    private final IntColumn letters;
    private final IntColumn lastWave;
    private final IntColumn waves;

    Tally(Table table) {
      hasRequest = new RowSet(table.scratch);
      letters = new IntColumn(table.scratch, 0);
      lastWave = new IntColumn(table.scratch, 0);
      waves = new IntColumn(table.scratch, 0);
    }

    /** Notes that a wave has reached a row, and returns how many have. */
    private int count(int row, int wave) {
      if (lastWave.get(row) != wave) {
        lastWave.set(row, wave);
        waves.set(row, waves.get(row) + 1);
      }
      return waves.get(row);
    }

    private void forget(int row) {
      letters.set(row, 0);
      lastWave.set(row, 0);
      waves.set(row, 0);
    }
  }
}
