package dev.hfsm.runtime.internal.executor;

import dev.hfsm.runtime.QueuedPush;
import dev.hfsm.table.internal.RowQueue;
import org.jspecify.annotations.Nullable;

/**
 * The handle of a queued push, which stands in the queue in place of its message. It is pending for
 * as long as it is found there, so it is also right after a rollback or a reload.
 */
public final class PushTicket implements QueuedPush {
  /** The message that came with the push. */
  public final @Nullable Object message;

  private final Directory directory;
  private final int entity;
  private boolean done;
  private boolean inMailbox;

  public PushTicket(Directory directory, int entity, @Nullable Object message) {
    this.directory = directory;
    this.entity = entity;
    this.message = message;
  }

  public void enterMailbox() {
    inMailbox = true;
  }

  /** Returns whether it was in the mailbox, and so has not been cancelled there. */
  public boolean leaveMailbox() {
    boolean was = inMailbox;
    inMailbox = false;
    return was;
  }

  void markDone() {
    done = true;
  }

  @Override
  public Outcome outcome() {
    Crowd crowd = directory.crowdOf(entity);
    if (inMailbox || (crowd != null && entryIn(crowd.table.pushes) != RowQueue.END)) {
      return Outcome.PENDING;
    }
    return done ? Outcome.DONE : Outcome.CANCELLED;
  }

  @Override
  public boolean cancel() {
    if (leaveMailbox()) {
      return true;
    }
    Crowd crowd = directory.crowdOf(entity);
    if (crowd == null || outcome() != Outcome.PENDING) {
      return false;
    }
    crowd.table.pushes.remove(directory.rowOf(entity), entryIn(crowd.table.pushes));
    done = false;
    return true;
  }

  private int entryIn(RowQueue pushes) {
    int row = directory.rowOf(entity);
    int entry = pushes.first(row);
    while (entry != RowQueue.END && pushes.message.get(entry) != this) {
      entry = pushes.next(row, entry);
    }
    return entry;
  }
}
