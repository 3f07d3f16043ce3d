package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Limits;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.table.internal.Clocks;
import dev.hfsm.table.internal.Inbox;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import org.jspecify.annotations.Nullable;

/**
 * Queues events, and hands them out in waves: the first due event of each row of a page, and then
 * its second. An entry's {@code detail} is the last round of deliveries in which it was sent or
 * passed over, and its {@code state} has the marks below.
 */
public final class EventQueue {
  /**
   * It was passed over or has joined the queue as a deferred one, and raised ones wait behind it.
   */
  public static final int KEPT = 1;

  /** It has been at its handlers. */
  public static final int RETURNED = 2;

  /** One of them ran. */
  public static final int HANDLED = 4;

  /** Its round is one in which it was passed over. */
  private static final int PASSED = 8;

  private static final Apart DELIVER = new Apart(EventQueue::deliverDue);

  private EventQueue() {}

  /** Queues an event, unless the entity is stopped. A negative delay is none. */
  public static void send(
      Stage stage,
      Crowd crowd,
      int row,
      int event,
      float payload,
      float delay,
      @Nullable Object message) {
    Inbox inbox = crowd.table.inbox;
    if (mayPost(stage, crowd, event, delay) && !crowd.table.isStopped(row) && inbox.isEmpty(row)) {
      inbox.post(event, Rows.page(row), Rows.bit(row), payload, message);
    } else {
      enqueue(stage, crowd, row, event, payload, delay, message);
    }
  }

  private static void enqueue(
      Stage stage,
      Crowd crowd,
      int row,
      int event,
      float payload,
      float delay,
      @Nullable Object message) {
    Table table = crowd.table;
    if (Float.isNaN(delay)) {
      throw crowd.chart.error("the delay of an event is NaN. Give a number of seconds.");
    }
    if (table.isStopped(row)) {
      crowd.watched.note(
          row, Watched.Happening.DROPPED_WHILE_STOPPED, crowd.chart.spec.events().get(event));
      return;
    }
    double due = table.clocks.now(row) + (delay > 0 ? Clocks.tolerant(delay) : 0);
    requireRoom(crowd, row).add(row, event, 0, stage.deliveryRound, payload, due, message);
    table.inbox.watchlist.wake(row);
  }

  /** Queues an event for every entity, or throws before any has it. */
  public static void broadcast(
      Stage stage, Crowd crowd, int event, float payload, float delay, @Nullable Object message) {
    Table table = crowd.table;
    Inbox inbox = table.inbox;
    for (int row = 0; row < table.end() && inbox.queue.size() >= Limits.QUEUE_LENGTH; row++) {
      requireRoom(crowd, row);
    }
    boolean posts = mayPost(stage, crowd, event, delay) && inbox.queue.size() == 0;
    for (int page = 0; page < table.pages(); page++) {
      long rows = table.running.word(page) | table.fresh.word(page);
      long idle = posts ? rows & ~inbox.anyPosted.word(page) : 0;
      inbox.post(event, page, idle, payload, message);
      for (long rest = rows ^ idle; rest != 0; rest &= rest - 1) {
        send(stage, crowd, Rows.first(page, rest), event, payload, delay, message);
      }
    }
  }

  /** A post has no time, no round and no marks. */
  private static boolean mayPost(Stage stage, Crowd crowd, int event, float delay) {
    return delay <= 0
        && stage.deliveryRound == Stage.NO_ROUND
        && !(crowd.plan.defers && crowd.plan.audienceOf(event).deferring.length > 0);
  }

  private static RowQueue requireRoom(Crowd crowd, int row) {
    RowQueue queue = crowd.table.inbox.queueOf(row);
    crowd.requireRoom(queue.size(row), row, "queued events");
    return queue;
  }

  /** Drops a row's queued events of one name, and returns how many there were. */
  public static int cancel(Table table, int row, int event) {
    RowQueue queue = table.inbox.queueOf(row);
    int before = queue.size(row);
    int entry = queue.first(row);
    while (entry != RowQueue.END) {
      entry = queue.what.get(entry) == event ? queue.remove(row, entry) : queue.next(row, entry);
    }
    return before - queue.size(row);
  }

  /** Puts on the docket a crowd's pages in which an event may be due. */
  public static void list(Stage stage, Crowd crowd) {
    Inbox inbox = crowd.table.inbox;
    for (int page = 0, pages = crowd.pages.size(); page < pages; page++) {
      long rows = crowd.inPhase ? inbox.anyPosted.word(page) | inbox.watchlist.mayBeDue(page) : 0;
      stage.directory.docket.put(crowd.pageId(page), rows);
    }
  }

  /** Delivers what is due to those rows of a block that get this frame. */
  public static void deliverDue(Executor x, Block block) {
    Directory directory = x.stage.directory;
    x.agenda.list(block, directory.docket);
    x.prefetch.fetch(Prefetch.Purpose.LOOKS, x.agenda, block);
    // A handler may change who gets the frame, so each page is asked again at its turn.
    for (int id : block.pageIds) {
      if (directory.docket.has(id) && directory.crowd(id).inPhase) {
        x.moveToPage(id);
        Inbox inbox = x.table.inbox;
        long due = inbox.anyPosted.word(x.page) | inbox.watchlist.due(x.page);
        long rows = due & x.table.schedule.framed.word(x.page);
        if (rows != 0) {
          DELIVER.run(x, rows);
        }
      }
    }
  }

  /** Delivers what is due to some rows of the executor's page. */
  public static void deliverDue(Executor x, long rows) {
    Inbox inbox = x.table.inbox;
    Wave wave = x.wave;
    long posted = rows & inbox.anyPosted.word(x.page);
    inbox.watchlist.awake.removeAll(x.page, rows);
    takePosted(x, posted);
    long queued = rows ^ posted;
    while (true) {
      for (long rest = queued; rest != 0; rest &= rest - 1) {
        if (!takeDue(x, Rows.first(x.page, rest))) {
          queued ^= rest & -rest;
        }
      }
      int event = wave.nextEvent();
      if (event == ChartSpec.NONE) {
        return;
      }
      for (; event != ChartSpec.NONE; event = wave.nextEvent()) {
        Delivery.deliver(x, event, wave.take(event));
      }
      queued &= x.live;
    }
  }

  private static void takePosted(Executor x, long rows) {
    Inbox inbox = x.table.inbox;
    long rest = rows;
    for (int event = 0; rest != 0; event++) {
      long taken = inbox.takePosted(event, x.page, rest);
      x.wave.add(event, taken);
      rest ^= taken;
    }
    for (rest = inbox.hasCarried() ? rows : 0; rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      x.wave.cargo.put(row, inbox.payloads.get(row), inbox.messages.get(row));
      inbox.carry(row, 0, null);
    }
  }

  /** Moves a row's next due event into the wave. A row that has none sleeps until it has. */
  private static boolean takeDue(Executor x, int row) {
    Inbox inbox = x.table.inbox;
    RowQueue queue = inbox.queue;
    int round = x.stage.deliveryRound;
    double now = x.table.clocks.now(row);
    int entry = queue.first(row);
    for (; entry != RowQueue.END && queue.time.get(entry) <= now; entry = queue.next(row, entry)) {
      int event = queue.what.get(entry);
      int marks = queue.state.get(entry);
      if (queue.detail.get(entry) == round) {
        if ((marks & PASSED) == 0) {
          inbox.watchlist.wake(row);
        }
      } else if (x.plan.defers && (isDeferred(x, row, event) || hasPassedOne(x, row, event))) {
        queue.detail.set(entry, round);
        queue.state.set(entry, marks | KEPT | PASSED);
      } else {
        x.wave.add(event, Rows.bit(row));
        x.wave.cargo.put(row, queue.payload.get(entry), queue.message.get(entry));
        x.wave.returned |= (marks & RETURNED) == 0 ? 0 : Rows.bit(row);
        x.wave.handled |= (marks & HANDLED) == 0 ? 0 : Rows.bit(row);
        queue.remove(row, entry);
        return true;
      }
    }
    if (entry != RowQueue.END) {
      inbox.watchlist.reserve();
      inbox.watchlist.wakeAt(row, queue.time.get(entry));
    }
    return false;
  }

  static boolean isDeferred(Executor x, int row, int event) {
    return (x.crowd.alive(x.plan.audienceOf(event).deferring, x.page) & Rows.bit(row)) != 0;
  }

  /** Returns whether this round has passed over an event of some name. Those come first. */
  private static boolean hasPassedOne(Executor x, int row, int event) {
    RowQueue queue = x.table.inbox.queue;
    for (int entry = queue.first(row); wasJustPassed(x, entry); entry = queue.next(row, entry)) {
      if (queue.what.get(entry) == event) {
        return true;
      }
    }
    return false;
  }

  private static boolean wasJustPassed(Executor x, int entry) {
    RowQueue queue = x.table.inbox.queue;
    return entry != RowQueue.END
        && (queue.state.get(entry) & PASSED) != 0
        && queue.detail.get(entry) == x.stage.deliveryRound;
  }

  /** Queues a raised event that is deferred, or would overtake one that was; returns whether. */
  static boolean joinIfDeferred(
      Executor x, int row, int event, float payload, @Nullable Object message) {
    RowQueue queue = x.table.inbox.queue;
    boolean joins = isDeferred(x, row, event);
    for (int entry = queue.first(row); entry != RowQueue.END; entry = queue.next(row, entry)) {
      joins |= queue.what.get(entry) == event && (queue.state.get(entry) & KEPT) != 0;
    }
    if (joins) {
      try {
        double now = x.table.clocks.now(row);
        requireRoom(x.crowd, row)
            .add(row, event, KEPT, x.stage.deliveryRound, payload, now, message);
        x.table.inbox.watchlist.wake(row);
      } catch (IllegalStateException full) {
        x.at(x.plan.root.index, Activity.DEFERRED_WORK);
        Lifecycle.fault(x, row, full);
      }
    }
    return joins;
  }

  /**
   * Returns a row's event of the wave to its place: behind those that were passed over before it.
   */
  static void putBack(Executor x, int row, int event, boolean handled) {
    RowQueue queue = x.table.inbox.queueOf(row);
    int successor = queue.first(row);
    while (wasJustPassed(x, successor)) {
      successor = queue.next(row, successor);
    }
    int entry =
        queue.add(
            row,
            event,
            KEPT | PASSED | RETURNED | (handled ? HANDLED : 0),
            x.stage.deliveryRound,
            x.wave.cargo.payload(row),
            Double.POSITIVE_INFINITY,
            x.wave.cargo.message(row));
    queue.time.set(entry, x.table.clocks.now(row));
    if (successor != RowQueue.END) {
      queue.moveLastBefore(row, successor);
    }
  }
}
