package dev.hfsm.runtime.internal.executor;

import dev.hfsm.runtime.BatchCondition;
import dev.hfsm.runtime.internal.loops.Cursor;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.table.internal.Bits;
import dev.hfsm.table.internal.RowSet;
import java.util.List;
import java.util.Objects;

/**
 * The polled pass of a crowd with batch conditions. A row that comes to one waits until all others
 * have had their turn. Then one call answers for them all, and their passes begin again, with every
 * answer so far at hand.
 */
public final class Gathering {
  private Gathering() {}

  public static void select(Executor x, Crowd crowd) {
    List<Page> pages = crowd.pages;
    Bits listed = crowd.pending.listed;
    int count = pages.size();
    for (int i = 0; i < count; i++) {
      x.moveTo(pages.get(i));
      long rows = Polling.owed(crowd, x.page, -1);
      listed.setWord(x.page, rows & Polling.awake(x.stage, crowd.table, x.page));
      Selector.forgetAnswers(x, -1);
    }
    x.pass.gathering = true;
    x.pass.serial = x.stage.nextSerial();
    while (lookAtListed(x, crowd)) {
      for (Site site : crowd.pending.batchSites) {
        ask(x, crowd, site);
      }
    }
    x.pass.gathering = false;
    x.answers.clear();
  }

  /** Returns whether any row waits. */
  private static boolean lookAtListed(Executor x, Crowd crowd) {
    Bits listed = crowd.pending.listed;
    boolean any = false;
    for (int i = 0; i < crowd.pages.size(); i++) {
      Page page = crowd.pages.get(i);
      if (listed.word(page.index) != 0) {
        x.moveTo(page);
        x.pass.waiting = 0;
        Polling.look(x, listed.word(page.index) & x.live);
        listed.setWord(page.index, x.pass.waiting);
        any |= x.pass.waiting != 0;
      }
    }
    return any;
  }

  private static void ask(Executor x, Crowd crowd, Site site) {
    RowSet awaiting = Objects.requireNonNull(crowd.pending.awaiting.get(site));
    if (awaiting.isEmpty()) {
      return;
    }
    List<Page> pages = crowd.pages;
    for (int i = 0; i < pages.size(); i++) {
      x.batch.list(pages.get(i).index, awaiting.word(pages.get(i).index));
    }
    x.at(site.state.index, Activity.WHEN);
    x.selecting = true;
    Questions.load(x, site, 0);
    boolean answered = x.batch.test((BatchCondition) crowd.code.at(site).code, Cursor.BATCH);
    x.selecting = false;
    int position = 0;
    for (int i = 0; i < pages.size(); i++) {
      int page = pages.get(i).index;
      long rows = awaiting.word(page);
      long holding = x.batch.accepted(position, rows);
      Questions.remember(
          crowd.pending.memos[site.memo()], page, rows, holding, answered ? 0 : rows);
      awaiting.removeAll(page, rows);
      position += Long.bitCount(rows);
    }
  }
}
