package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Hook;
import dev.hfsm.runtime.internal.plan.Tour;
import dev.hfsm.table.internal.Table;
import java.util.Arrays;

/** The rows that one walk of an update phase is for, and what their machines have in common. */
public final class Shift {
  /** Whether it is for the hooks that any thread may run, or for the others. */
  public final boolean shared;

  Hook hook = Hook.UPDATE;
  int rounds;

  /** Whether listeners hear of the hook. */
  boolean heard;

  /** Whether a hook may be more than an errand. */
  boolean hasStops;

  /** Of the rows that have no pace of their own, or NaN if their machines differ. */
  float delta;

  private Updates.Due whose = Updates.Due.ALL;

  /** By the id of a page. */
  private long[] due = {};

  public Shift(boolean shared) {
    this.shared = shared;
  }

  /** Notes who is due, and puts on the docket the pages whose errands cannot run as they are. */
  public void begin(Executor x, Crowd[] crowds, Hook some, Updates.Due kind) {
    hook = some;
    whose = kind;
    heard = x.stage.listeners.hear(hook);
    hasStops = heard;
    rounds = 0;
    makeRoom(x.stage.directory);
    x.stage.directory.docket.begin();
    boolean first = true;
    for (Crowd crowd : crowds) {
      Tour tour = crowd.plan.tour(hook);
      if (includes(crowd)) {
        float own = x.tempo.usualDelta(crowd.table.schedule);
        delta = first || delta == own ? own : Float.NaN;
        first = false;
        rounds = Math.max(rounds, tour.rounds + (heard ? 1 : 0));
        hasStops |= tour.hasStops;
      }
      list(x.stage.directory.docket, crowd, tour);
    }
  }

  private void makeRoom(Directory directory) {
    if (due.length < directory.pageCount()) {
      due = Arrays.copyOf(due, 2 * directory.pageCount());
    }
  }

  private void list(Docket docket, Crowd crowd, Tour tour) {
    Table table = crowd.table;
    boolean included = includes(crowd);
    Code.Sweep plan = crowd.code.sweep(hook);
    for (int page = 0, pages = crowd.pages.size(); page < pages; page++) {
      long rows = included ? rowsOf(crowd, plan, page) : 0;
      due[crowd.pageId(page)] = rows;
      long changed = rows & ~table.paths.members.marked(page);
      docket.put(crowd.pageId(page), changed | (tour.hasErrands ? excused(table, page, rows) : 0));
    }
  }

  /** Notes again who is due in a page, as earlier hooks may have changed that, and returns them. */
  long renew(Executor x) {
    makeRoom(x.stage.directory);
    due[x.pageId] = includes(x.crowd) ? rowsOf(x.crowd, x.crowd.code.sweep(hook), x.page) : 0;
    return due[x.pageId];
  }

  long due(int pageId) {
    return due[pageId];
  }

  boolean isAnyDue(int[] pageIds) {
    for (int id : pageIds) {
      if (due[id] != 0) {
        return true;
      }
    }
    return false;
  }

  void exclude(int pageId, long rows) {
    due[pageId] &= ~rows;
  }

  /** Returns the rows of a page that may have an errand, but are not to run it. */
  long excused(Table table, int page, long rowsDue) {
    return table.onRota.word(page) & ~Updates.switchedOn(table, hook, page, rowsDue, false);
  }

  private boolean includes(Crowd crowd) {
    Code.Sweep plan = crowd.code.sweep(hook);
    return crowd.inPhase && !plan.batched() && (!shared || plan.shared());
  }

  private long rowsOf(Crowd crowd, Code.Sweep plan, int page) {
    long rows = Updates.rowsDue(crowd, page, whose);
    if (!plan.shared()) {
      return rows;
    }
    long bound = crowd.active(plan.alone(), page);
    return rows & (shared ? ~bound : bound);
  }
}
