package dev.hfsm.runtime.internal.world;

import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.Limits;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.executor.Deferred;
import dev.hfsm.runtime.internal.executor.Executor;
import dev.hfsm.runtime.internal.executor.Page;
import dev.hfsm.runtime.internal.executor.Pending;
import dev.hfsm.runtime.internal.executor.PushTicket;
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

  private final Executor x;

  /** Reused; the first {@link #size} are this drain's. */
  private final List<Letter> letters = new ArrayList<>();

  private int size;

  Mailbox(Executor x) {
    this.x = x;
  }

  /**
   * Posts a call.
   *
   * @param kind the ordinal of a command, {@link #RAISE} or {@link #PUSH_QUEUED}
   * @param subject the index of its state or event
   */
  void post(int place, int kind, int subject, int label, float payload, @Nullable Object message) {
    Page page = x.stage.directory.pageAt(place);
    int row = page.row(place);
    Pending pending = page.crowd.pending;
    page.crowd.requireRoom(pending.letters.get(row), row, "calls from other entities");
    pending.letters.set(row, pending.letters.get(row) + 1);
    if (kind >= 0) {
      pending.mailedRequest.add(row);
    }
    if (size == letters.size()) {
      letters.add(new Letter());
    }
    Letter letter = letters.get(size++);
    letter.place = place;
    letter.kind = kind;
    letter.subject = subject;
    letter.label = label;
    letter.payload = payload;
    letter.message = message;
  }

  /** Runs all calls. Those that they cause are the next wave, which is a round for its entities. */
  void drain() {
    try {
      int done = 0;
      for (int wave = 1; done < size; wave++) {
        for (int end = size; done < end; done++) {
          open(letters.get(done), wave);
          x.release();
        }
      }
    } finally {
      for (; size > 0; size--) {
        forget(letters.get(size - 1));
      }
    }
  }

  private void forget(Letter letter) {
    Page page = x.stage.directory.pageAt(letter.place);
    int row = page.row(letter.place);
    Pending pending = page.crowd.pending;
    pending.mailedRequest.remove(row);
    pending.letters.set(row, 0);
    pending.lastWave.set(row, 0);
    pending.waves.set(row, 0);
    letter.message = null;
  }

  private void open(Letter letter, int wave) {
    if (letter.message instanceof PushTicket ticket && !ticket.leaveMailbox()) {
      return;
    }
    int row = x.moveTo(letter.place);
    int rounds = count(x.crowd.pending, row, wave);
    if (letter.kind >= 0) {
      x.crowd.pending.mailedRequest.remove(row);
    }
    if (x.table.leaving.contains(row)
        || (rounds > Limits.ROUNDS && x.table.faulted.contains(row))) {
      return;
    }
    if (rounds > Limits.ROUNDS) {
      Deferred.faultForCycle(x, row);
    } else if (letter.kind == RAISE) {
      Calls.raiseNow(x, row, letter.subject, letter.payload, letter.message);
    } else if (letter.kind == PUSH_QUEUED) {
      Calls.queuePushNow(x, row, x.plan.chart.states[letter.subject], letter.label, letter.message);
    } else {
      StateNode state = x.plan.chart.stateOrNull(letter.subject);
      Calls.requestNow(x, row, COMMANDS[letter.kind], state, letter.label, letter.message);
    }
    Deferred.settle(x, row, rounds);
  }

  /** Notes that a wave has reached a row, and returns how many have. */
  private static int count(Pending pending, int row, int wave) {
    if (pending.lastWave.get(row) != wave) {
      pending.lastWave.set(row, wave);
      pending.waves.set(row, pending.waves.get(row) + 1);
    }
    return pending.waves.get(row);
  }

  private static final class Letter {
    int place;
    int kind;
    int subject;
    int label;
    float payload;
    @Nullable Object message;
  }
}
