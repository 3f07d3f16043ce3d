package dev.hfsm.runtime.internal.sweep;

import dev.hfsm.chart.internal.Limits;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.Engine;
import dev.hfsm.table.internal.Clocks;
import dev.hfsm.table.internal.Inbox;
import dev.hfsm.table.internal.RowList;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.RowSet;
import dev.hfsm.table.internal.Table;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Queues events, and hands them out in waves: every row's first due event, and then its second. An
 * entry's detail is the round of deliveries during which it was sent.
 */
public final class EventQueue {
  private final Crowd crowd;
  private final Table table;
  private final Inbox inbox;
  private final Dispatch dispatch;

  /** The rows whose queue may have something for the next wave. */
  private final RowList candidates = new RowList();

  /** By event, the rows that get it in this wave. */
  private final RowSet[] receivers;

  private final BitSet eventsInWave = new BitSet();

  public EventQueue(Crowd crowd) {
    this.crowd = crowd;
    this.table = crowd.table;
    this.inbox = table.inbox;
    dispatch = new Dispatch(crowd);
    receivers = new RowSet[crowd.chart.events().size()];
    Arrays.setAll(receivers, event -> new RowSet(table.scratch));
  }

  /** Queues an event, unless the entity is stopped. A negative delay is none. */
  public void send(int row, int event, float payload, float delay, @Nullable Object message) {
    if (Float.isNaN(delay)) {
      throw crowd.chart.error("the delay of an event is NaN. Give a number of seconds.");
    }
    if (table.isStopped(row)) {
      return;
    }
    if (mayPost(delay) && inbox.isEmpty(row)) {
      inbox.post(row, event, payload, message);
    } else {
      double due = table.clocks.now(row) + (delay > 0 ? Clocks.tolerant(delay) : 0);
      requireRoom(row).add(row, event, 0, crowd.engine.deliveryRound, payload, due, message);
      inbox.watchlist.wake(row);
    }
  }

  /** Queues an event for every entity, or throws before any has it. */
  public void broadcast(int event, float payload, float delay, @Nullable Object message) {
    if (mayPost(delay) && inbox.size() == 0) {
      inbox.post(table.running, event, payload, message);
      inbox.post(table.fresh, event, payload, message);
      return;
    }
    int end = table.columns.end();
    for (int row = 0; row < end && inbox.size() >= Limits.QUEUE_LENGTH; row++) {
      requireRoom(row);
    }
    for (int row = 0; row < end; row++) {
      send(row, event, payload, delay, message);
    }
  }

  /** A post has neither a time nor a round. */
  private boolean mayPost(float delay) {
    return delay <= 0 && crowd.engine.deliveryRound == Engine.NO_ROUND;
  }

  private RowQueue requireRoom(int row) {
    RowQueue queue = inbox.queueOf(row);
    crowd.requireRoom(queue.size(row), row, "queued events");
    return queue;
  }

  /** Drops a row's queued events of one name, and returns how many there were. */
  public int cancel(int row, int event) {
    RowQueue queue = inbox.queueOf(row);
    int before = queue.size(row);
    int entry = queue.first(row);
    while (entry != RowQueue.END) {
      entry = queue.what.get(entry) == event ? queue.remove(row, entry) : queue.next(row, entry);
    }
    return before - queue.size(row);
  }

  /** Delivers what is due to the rows that get this frame. */
  public void deliverAll() {
    RowSet framed = table.schedule.framed;
    for (int event = 0; inbox.hasPosts() && event < receivers.length; event++) {
      inbox.takePosted(event, framed, receivers[event]);
      eventsInWave.set(event, !receivers[event].isEmpty());
    }
    inbox.watchlist.ringAlarms();
    inbox.watchlist.awake.list(framed, table.nobody, candidates);
    deliverWaves(framed);
  }

  /** Delivers what is due to one row that the game is stepping. */
  public void deliverTo(int row) {
    candidates.setTo(row);
    deliverWaves(table.running);
  }

  private void deliverWaves(RowSet inFrame) {
    for (takeDue(inFrame); !eventsInWave.isEmpty(); takeDue(inFrame)) {
      for (int event = eventsInWave.nextSetBit(0);
          event >= 0;
          event = eventsInWave.nextSetBit(event + 1)) {
        dispatch.deliver(receivers[event], event);
        receivers[event].clear();
      }
      eventsInWave.clear();
    }
  }

  /** Moves each candidate's first due event into the wave, and drops those that have none. */
  private void takeDue(RowSet inFrame) {
    int kept = 0;
    for (int i = 0; i < candidates.size; i++) {
      int row = candidates.rows[i];
      RowQueue queue = inbox.queueOf(row);
      if (inFrame.contains(row) && !table.leaving.contains(row) && isDue(row, queue)) {
        int entry = queue.first(row);
        receivers[queue.what.get(entry)].add(row);
        eventsInWave.set(queue.what.get(entry));
        inbox.carry(row, queue.payload.get(entry), queue.message.get(entry));
        queue.remove(row, entry);
        candidates.rows[kept++] = row;
      }
    }
    candidates.size = kept;
  }

  /** Also lets a row with nothing due sleep until its next event is. */
  private boolean isDue(int row, RowQueue queue) {
    int entry = queue.first(row);
    if (entry != RowQueue.END && queue.time.get(entry) <= table.clocks.now(row)) {
      return queue.detail.get(entry) != crowd.engine.deliveryRound;
    }
    inbox.watchlist.awake.remove(row);
    if (entry != RowQueue.END) {
      inbox.watchlist.wakeAt(row, queue.time.get(entry));
    }
    return false;
  }
}
