package dev.hfsm.editor.internal.debug;

import dev.hfsm.chart.internal.Limits;
import dev.hfsm.editor.internal.PageServer;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.world.Engine;
import dev.hfsm.table.internal.Table;
import java.net.URI;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The debugger from being switched on to being switched off. All pages see the same session. */
final class Session {
  /** A game that goes on sending during a break would otherwise be thrown out of a full queue. */
  private static final int MOST_QUEUED = Limits.QUEUE_LENGTH / 2;

  final Watch watch;
  final Breakpoints breakpoints;

  private final Engine engine;
  private final WorldCalls calls = new WorldCalls();
  private final Census census = new Census();
  private final Log log = new Log();
  private final PageServer server;
  private boolean attended;
  private boolean held;
  private boolean stepping;
  private Breakpoints.@Nullable Hit hit;
  private @Nullable String notice;

  enum Order {
    HOLD,
    STEP,
    GO_ON
  }

  Session(Engine engine, int port) {
    this.engine = engine;
    watch = new Watch(engine, log);
    breakpoints = new Breakpoints(engine, watch);
    server = DebugServer.start(port, this, calls, new Inputs(engine, watch));
  }

  URI address() {
    return server.address();
  }

  /**
   * Takes the debugger's turn, and returns whether the machines must sit out the next frame.
   *
   * @param machinesRan whether they had this one
   */
  boolean endFrame(boolean machinesRan) {
    setAttended(calls.hasPage());
    watch.sample();
    Breakpoints.Hit newHit = breakpoints.takeHit();
    // Someone who steps is following one entity, and does not want to be shown another.
    if (newHit != null && (!stepping || watch.follows(newHit.entity()))) {
      breakAt(newHit);
    }
    if (machinesRan) {
      log.nextFrame(engine.world().getDelta());
    } else if (held && isAnyQueueFilling()) {
      obey(Order.GO_ON);
      notice =
          "The break was ended, because the game went on sending events and a queue was filling up."
              + " Name the sending system in DebuggerPlugin.alsoHold.";
    }
    stepping = false;
    calls.runWaiting();
    return held && !stepping;
  }

  void obey(Order order) {
    held = order != Order.GO_ON;
    stepping = order == Order.STEP;
    hit = null;
    notice = null;
  }

  Snapshot snapshot() {
    return new Snapshot(
        log.frames(),
        held,
        hit,
        notice != null ? notice : refusedReload(),
        census.take(engine.crowds.all()),
        breakpoints.list(),
        watch.view());
  }

  private @Nullable String refusedReload() {
    return Arrays.stream(engine.crowds.all())
        .map(crowd -> crowd.watched.refusedReload)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  void close() {
    setAttended(false);
    server.close();
  }

  private void breakAt(Breakpoints.Hit newHit) {
    if (held) {
      // The game's own calls still move entities during a break; the first cause stays on show.
      hit = stepping ? newHit : hit;
      return;
    }
    obey(Order.HOLD);
    hit = newHit;
    watch.chooseAfter(newHit);
  }

  /** Without a page nobody could end a break, and nobody reads the log. */
  private void setAttended(boolean wanted) {
    if (wanted != attended) {
      attended = wanted;
      watch.setListening(wanted);
      breakpoints.setListening(wanted);
      obey(Order.GO_ON);
    }
  }

  private boolean isAnyQueueFilling() {
    for (Crowd crowd : engine.crowds.all()) {
      Table table = crowd.table;
      for (int row = 0; table.inbox.queue.size() > MOST_QUEUED && row < table.end(); row++) {
        if (table.inbox.queue.size(row) > MOST_QUEUED) {
          return true;
        }
      }
    }
    return false;
  }
}
