package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.internal.loops.ByPiece;
import dev.hfsm.runtime.internal.loops.Call;
import dev.hfsm.runtime.internal.loops.Gauges;
import dev.hfsm.runtime.internal.loops.Lineup;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.runtime.internal.plan.Vigil;
import dev.hfsm.table.internal.Band;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import java.util.Arrays;

/**
 * The answers of the game's on which the sleep of a block's rows depends: the band of each field,
 * and each condition that their last pass asked. While these stay the same, so would the pass. So a
 * frame asks only them, one piece of code for the whole block at a time, and wakes the few others.
 */
final class Roster extends Visits {

  /** By the position of a field among those that a machine watches. */
  private Gauges[] fields = {};

  /** In the order of a pass, so that none is asked after an earlier answer has changed. */
  private Lineup[] questions = {};

  private Roster(Block block, Stage stage) {
    super(block, stage);
  }

  private static Roster of(Executor x) {
    Block block = x.block();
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
    return !x.plan.gathers && (x.plan.root.wakes || x.block().isShared);
  }

  /** Replaces what is kept for a row that falls asleep. */
  static void enrol(Executor x, Vigil vigil, long row) {
    enrol(x, Rows.first(x.page, row), vigil.bands, vigil.questions, vigil.questions.length);
  }

  /** Does so with the parts of a vigil. */
  static void enrol(Executor x, int row, long[] bands, int[] asked, int count) {
    Roster roster = of(x);
    int seat = x.table.seats.inBlock(row);
    if (x.crowd.code.watchedFields.length > 0) {
      roster.keepBands(x, seat, x.entities[row], bands);
    }
    roster.keepAnswers(x, seat, row, asked, count);
  }

  /** Keeps the answers that a row has had in this pass, which will begin again. */
  static void remember(Executor x, int row, int[] asked) {
    if (asked.length > 0) {
      of(x).keepAnswers(x, x.table.seats.inBlock(row), row, asked, asked.length);
      x.pass.told |= Rows.bit(row);
    }
  }

  private void keepBands(Executor x, int seat, int entity, long[] bands) {
    Call[] watched = x.crowd.code.watchedFields;
    if (fields.length < watched.length) {
      Gauges[] old = fields;
      fields = new Gauges[watched.length];
      Arrays.setAll(fields, level -> level < old.length ? old[level] : new Gauges(stage.blockSize));
    }
    for (int level = 0; level < watched.length; level++) {
      long band = bands[x.plan.firstField + level];
      if (band == Band.ALL) {
        fields[level].remove(seat);
      } else {
        fields[level].put(seat, watched[level], entity, band);
      }
    }
  }

  private void keepAnswers(Executor x, int seat, int row, int[] asked, int count) {
    if (questions.length < count) {
      questions = extended(stage, questions, count);
    }
    for (int level = 0; level < count; level++) {
      questions[level].put(seat, x.crowd.code.at(Vigil.siteOf(asked[level])), x.entities[row]);
      questions[level].expect(seat, Vigil.answerOf(asked[level]));
    }
    remove(questions, count, seat);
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

  int touch(int seat) {
    return touch(questions, seat);
  }

  void clear() {
    clear(fields);
    clear(questions);
  }

  /** Asks again for the rows that would sleep through a pass, and wakes those who must not. */
  void check(Executor x, Polling.Share share) {
    openSleepers(x, share);
    for (Gauges gauges : fields) {
      gauges.read(x);
      wakeChanged(gauges, -1);
    }
    x.beginVisits(this);
    x.selecting = true;
    for (int level = 0; level < questions.length; level++) {
      questions[level].ask(x);
      wakeChanged(questions[level], level);
    }
    x.selecting = false;
    x.endVisits();
  }

  private void openSleepers(Executor x, Polling.Share share) {
    Arrays.fill(x.open, -1);
    Agenda agenda = x.agenda;
    agenda.list(block, stage.directory.docket);
    for (int item = 0; item < agenda.size(); item++) {
      Crowd crowd = stage.directory.crowd(agenda.pageId(item));
      int page = stage.directory.index(agenda.pageId(item));
      Table table = crowd.table;
      long sleeping = Polling.passing(crowd, page, share) & ~Polling.awake(stage, table, page);
      close(x.open, table, page, table.rostered.word(page) & ~sleeping);
    }
  }

  /**
   * A row that was asked a question, at a level from 0, keeps this frame's answers for its pass.
   */
  private void wakeChanged(ByPiece looked, int level) {
    Directory directory = stage.directory;
    for (int word = 0; word < looked.changed.length; word++) {
      for (long rest = looked.changed[word]; rest != 0; rest &= rest - 1) {
        int seat = Rows.first(word, rest);
        int place = directory.placeOf(looked.entityAt(seat));
        Crowd crowd = directory.crowdAt(place);
        crowd.table.sleep.wake(directory.rowAt(place));
        directory.docket.add(Rows.page(place));
        if (level >= 0) {
          questions[level].expect(seat, !questions[level].expects(seat));
          remove(questions, level + 1, seat);
          crowd.pending.told.add(directory.rowAt(place));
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
      Table table = page.crowd.table;
      close(x.open, table, page.index, Rows.bit(row) & table.leaving.word(page.index));
    }
  }
}
