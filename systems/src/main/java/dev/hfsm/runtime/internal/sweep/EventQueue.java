package dev.hfsm.runtime.internal.sweep;

import dev.hfsm.chart.internal.Limits;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.Clocks;
import dev.hfsm.table.internal.RowList;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.RowSet;
import dev.hfsm.table.internal.Table;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Queued events. They are delivered in waves, every row's first due event and then its second, and
 * the rows that await the same event share one pass. An entry's detail is the round of deliveries
 * during which it was sent.
 */
public final class EventQueue {
  private final Crowd crowd;
  private final Table table;
  private final RowQueue queue;

  /** The rows of this wave, and beside each the entry of its event. */
  private final RowList wave = new RowList();

  private final IntArrayList events = new IntArrayList();
  private final FloatArrayList payloads = new FloatArrayList();
  private final List<@Nullable Object> messages = new ArrayList<>();

  /** The rows that get a pass, by twice its event, plus one if it is their polled pass too. */
  private final @Nullable RowList[] passes;

  private final IntArrayList passesInWave = new IntArrayList();
  private final RowSet polledInWave;

  public EventQueue(Crowd crowd) {
    this.crowd = crowd;
    this.table = crowd.table;
    this.queue = table.events;
    passes = new RowList[2 * crowd.chart.events().size()];
    polledInWave = new RowSet(table.scratch);
  }

  /** Queues an event, unless the entity is stopped. A negative delay is none. */
  public void send(int row, int event, float payload, float delay, @Nullable Object message) {
    if (Float.isNaN(delay)) {
      throw crowd.chart.error("the delay of an event is NaN. Give a number of seconds.");
    }
    if (!table.isStopped(row)) {
      crowd.requireRoom(queue.size(row), row, "queued events");
      double due = table.clocks.now(row) + (delay > 0 ? Clocks.tolerant(delay) : 0);
      queue.add(row, event, 0, crowd.engine.deliveryRound, payload, due, message);
      table.inbox.wake(row);
    }
  }

  /** Queues an event for every entity, or throws before any has it. */
  public void broadcast(int event, float payload, float delay, @Nullable Object message) {
    int end = table.columns.end();
    for (int row = 0; row < end && queue.size() >= Limits.QUEUE_LENGTH; row++) {
      crowd.requireRoom(queue.size(row), row, "queued events");
    }
    for (int row = 0; row < end; row++) {
      send(row, event, payload, delay, message);
    }
  }

  /** Drops a row's queued events of one name, and returns how many there were. */
  public int cancel(int row, int event) {
    int before = queue.size(row);
    int entry = queue.first(row);
    while (entry != RowQueue.END) {
      entry = queue.what.get(entry) == event ? queue.remove(row, entry) : queue.next(row, entry);
    }
    return before - queue.size(row);
  }

  /** Delivers what is due to the rows that get this frame. */
  public void deliverAll() {
    table.inbox.ringAlarms();
    table.inbox.awake.list(table.schedule.framed, table.nobody, wave);
    deliverWaves(false);
  }

  /** Delivers what is due to one row that the game is stepping. */
  public void deliverTo(int row) {
    wave.setTo(row);
    deliverWaves(true);
  }

  private void deliverWaves(boolean stepped) {
    while (beginWave(stepped)) {
      selectWave();
      crowd.convoys.takeAll();
      for (int i = 0; i < wave.size; i++) {
        finishDelivery(wave.rows[i], events.getInt(i), payloads.getFloat(i), messages.get(i));
      }
    }
  }

  /** Keeps the rows that have an event due, runs their handlers, and sorts them into passes. */
  private boolean beginWave(boolean stepped) {
    events.clear();
    payloads.clear();
    messages.clear();
    int kept = 0;
    for (int i = 0; i < wave.size; i++) {
      int row = wave.rows[i];
      boolean inFrame =
          stepped
              ? table.running.contains(row) && !table.leaving.contains(row)
              : table.schedule.framed.contains(row);
      if (inFrame && isDue(row)) {
        wave.rows[kept++] = row;
        beginDelivery(row, queue.first(row));
      }
    }
    wave.size = kept;
    return kept > 0;
  }

  /** Also lets a row with nothing due sleep until its next event is. */
  private boolean isDue(int row) {
    int entry = queue.first(row);
    if (entry != RowQueue.END && queue.time.get(entry) <= table.clocks.now(row)) {
      return queue.detail.get(entry) != crowd.engine.deliveryRound;
    }
    table.inbox.awake.remove(row);
    if (entry != RowQueue.END) {
      table.inbox.wakeAt(row, queue.time.get(entry));
    }
    return false;
  }

  private void beginDelivery(int row, int entry) {
    int event = queue.what.get(entry);
    float payload = queue.payload.get(entry);
    Object message = queue.message.get(entry);
    queue.remove(row, entry);
    events.add(event);
    payloads.add(payload);
    messages.add(message);
    if (crowd.delivery.handle(row, event, payload, message)
        && crowd.delivery.isAwaited(row, crowd.chart.root, event)) {
      boolean polledToo = !crowd.polling.hasPolled(row);
      rowsOfPass(2 * event + (polledToo ? 1 : 0)).add(row);
      if (polledToo) {
        polledInWave.add(row);
      }
    }
  }

  private RowList rowsOfPass(int key) {
    RowList rows = passes[key];
    if (rows == null) {
      rows = new RowList();
      passes[key] = rows;
    }
    if (rows.size == 0) {
      passesInWave.add(key);
    }
    return rows;
  }

  private void selectWave() {
    for (int i = 0; i < passesInWave.size(); i++) {
      int key = passesInWave.getInt(i);
      RowList rows = Objects.requireNonNull(passes[key]);
      if (key % 2 == 1) {
        crowd.polling.select(rows, key / 2);
      } else {
        crowd.selector.select(rows, key / 2, false);
      }
      rows.size = 0;
    }
    passesInWave.clear();
    for (int row = polledInWave.next(0);
        table.triggers.length > 0 && row != RowSet.END;
        row = polledInWave.next(row + 1)) {
      crowd.polling.clearTriggers(row);
    }
    polledInWave.clear();
  }

  private void finishDelivery(int row, int event, float payload, @Nullable Object message) {
    RowSet owed = crowd.delivery.owedSecondPass;
    if (crowd.choices.has(row) && !crowd.choices.hasOnEvent(row, event)) {
      owed.add(row);
    }
    crowd.choices.take(row);
    crowd.deferred.settle(row);
    if (owed.contains(row)) {
      owed.remove(row);
      crowd.delivery.offer(row, event, payload, message);
      crowd.deferred.settle(row);
    }
  }
}
