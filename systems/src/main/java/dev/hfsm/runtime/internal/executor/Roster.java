package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.internal.loops.Call;
import dev.hfsm.runtime.internal.loops.Lineup;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.table.internal.Band;
import dev.hfsm.table.internal.Rows;

/**
 * The answers of the game's on which the sleep of a block's rows depends: the band of each field,
 * and each condition that their last pass asked. While these stay the same, so would the pass. So a
 * frame asks only them, one piece of code for the whole block at a time, and wakes the few others.
 */
final class Roster extends Visits {
  private final long[] changed;

  /** By the position of a field among those that a machine watches. */
  private Lineup[] fields = {};

  /** In the order of a pass, so that none is asked after an earlier answer has changed. */
  private Lineup[] questions = {};

  private Roster(Block block, Stage stage) {
    super(block, stage);
    changed = new long[stage.wordsOfABlock()];
  }

  private static Roster of(Executor x) {
    Block block = x.stage.directory.page(x.pageId).block;
    if (block.roster == null) {
      block.roster = new Roster(block, x.stage);
    }
    return block.roster;
  }

  /**
   * Returns whether the rows of the executor's page gain by leaving their conditions to the roster.
   * Where one machine has the block and reads nothing else, its pages run long loops as it is.
   */
  static boolean isWorthAsking(Executor x) {
    return !x.plan.gathers
        && (x.plan.root.wakes || x.stage.directory.page(x.pageId).block.isShared);
  }

  /** Replaces what is kept for a row that falls asleep: its bands, and its part of the trail. */
  static void enrol(Executor x, int row, long[] bands) {
    Roster roster = of(x);
    int seat = x.table.seats.inBlock(row);
    roster.keepBands(x.crowd.code, seat, x.entities[row], bands);
    roster.keepTrail(x, seat, row);
  }

  /** Keeps the answers that a row has had in this pass, which will begin again. */
  static void remember(Executor x, int row) {
    of(x).keepTrail(x, x.table.seats.inBlock(row), row);
    x.pass.told |= Rows.bit(row);
  }

  private void keepBands(Code code, int seat, int entity, long[] bands) {
    int[] watched = code.watchedFields;
    if (fields.length < watched.length) {
      fields = atLeast(fields, watched.length);
    }
    for (int level = 0; level < watched.length; level++) {
      long band = bands[watched[level]];
      if (band == Band.ALL) {
        fields[level].remove(seat);
      } else {
        fields[level].put(seat, code.field(watched[level]), entity, band);
      }
    }
  }

  private void keepTrail(Executor x, int seat, int row) {
    Trail trail = x.pass.trail;
    int entity = x.entities[row];
    int level = 0;
    for (int step = 0; step < trail.size(); step++) {
      if (trail.wasAsked(step, row)) {
        if (level == questions.length) {
          questions = atLeast(questions, level + 1);
        }
        questions[level].put(seat, x.crowd.code.at(trail.site(step)), entity);
        questions[level++].expect(seat, trail.answer(step, row));
      }
    }
    remove(questions, level, seat);
    x.table.rostered.add(row);
  }

  /** Forgets a row of the executor's page. */
  static void withdraw(Executor x, int row) {
    if (x.table.rostered.contains(row)) {
      Roster roster = of(x);
      remove(roster.fields, 0, x.table.seats.inBlock(row));
      remove(roster.questions, 0, x.table.seats.inBlock(row));
      x.table.rostered.remove(row);
    }
  }

  void clear() {
    clear(fields);
    clear(questions);
  }

  /**
   * Asks again for the executor's open seats, and wakes the rows for which an answer has changed.
   */
  void check(Executor x) {
    for (Lineup lineup : fields) {
      lineup.read(x, changed);
      wakeChanged(x, lineup, -1);
    }
    x.beginVisits(this);
    x.selecting = true;
    for (int level = 0; level < questions.length; level++) {
      questions[level].ask(x, changed);
      wakeChanged(x, questions[level], level);
    }
    x.selecting = false;
    x.endVisits();
  }

  /**
   * A row that was asked a question, at a level from 0, keeps this frame's answers for its pass.
   */
  private void wakeChanged(Executor x, Lineup lineup, int level) {
    Directory directory = x.stage.directory;
    for (int word = 0; word < changed.length; word++) {
      for (long rest = changed[word] & x.open[word]; rest != 0; rest &= rest - 1) {
        int seat = Rows.first(word, rest);
        int place = directory.placeOf(lineup.entityAt(seat));
        Page page = directory.pageAt(place);
        x.open[word] ^= rest & -rest;
        page.crowd.table.sleep.wake(page.row(place));
        if (level >= 0) {
          lineup.expect(seat, !lineup.expects(seat));
          remove(questions, level + 1, seat);
          page.crowd.pending.told.add(page.row(place));
        }
      }
    }
  }

  /** Answers a question for those of some rows for which this pass has asked it. */
  static long recall(Executor x, Call call, long rows) {
    Lineup[] questions = of(x).questions;
    long holding = 0;
    x.pass.recalled = 0;
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int seat = x.table.seats.inBlock(Rows.first(x.page, rest));
      for (Lineup lineup : questions) {
        if (lineup.has(seat, call)) {
          x.pass.recalled |= rest & -rest;
          holding |= lineup.expects(seat) ? rest & -rest : 0;
          break;
        }
      }
    }
    return holding;
  }

  @Override
  void introduce(Executor x, Site site) {
    TransitionNode transition = site.transition;
    if (transition == null) {
      x.at(site.state.index, Activity.OUTCOME);
    } else {
      x.at(Changes.sourceOf(x.table, x.row, transition).index, Activity.WHEN);
    }
  }

  @Override
  float delta() {
    return Float.NaN;
  }

  @Override
  void review(Executor x, Page page, int row) {
    if (page.block == block) {
      close(x, page, Rows.bit(row) & page.crowd.table.leaving.word(page.index));
    }
  }
}
