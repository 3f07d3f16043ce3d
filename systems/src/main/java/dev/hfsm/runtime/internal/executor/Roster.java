package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.internal.loops.Call;
import dev.hfsm.runtime.internal.loops.Findings;
import dev.hfsm.runtime.internal.loops.Gauges;
import dev.hfsm.runtime.internal.loops.Lineups;
import dev.hfsm.runtime.internal.loops.QuizLineup;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.Glance;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.runtime.internal.plan.Vigil;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import java.util.Arrays;

/**
 * The answers of the game's on which the sleep of a block's rows depends: the band of each field,
 * and each condition that their last pass asked. While these stay the same, so would the pass. So a
 * frame asks only them, in long loops over the whole block, and deals with the few that differ.
 */
final class Roster extends Visits {
  private final Gauges gauges;

  /** In the order of a pass, so that none is asked after an earlier answer has changed. */
  private final Lineups<QuizLineup> questions;

  private Roster(Block block, Stage stage) {
    super(block, stage);
    gauges = new Gauges(stage.blockSize);
    questions =
        new Lineups<>(new QuizLineup[0], () -> new QuizLineup(stage.pieces, stage.blockSize));
  }

  private static Roster of(Executor x) {
    Block block = x.block();
    if (block.roster == null) {
      block.roster = new Roster(block, x.stage);
    }
    return block.roster;
  }

  private static Roster upToDate(Executor x) {
    Roster roster = of(x);
    roster.workOff();
    return roster;
  }

  /** Replaces what is kept for a row that falls asleep at the end of a glance. */
  static void enrol(Executor x, int row, Glance end) {
    // With an outbox, this thread has just run the roster.
    if (x.stage.isShared && x.outbox == null && of(x).canPutOff(Rows.bit(row))) {
      of(x).putOff(x.placeOf(row), end.index);
    } else {
      upToDate(x).keep(x.crowd, row, end.vigil);
    }
    x.table.rostered.add(row);
  }

  /** Does so from the parts of a vigil. */
  static void enrol(Executor x, int row, long[] bands, int[] decided, int[] asked, int count) {
    upToDate(x).keep(x.crowd, row, bands, decided, asked, count);
    x.table.rostered.add(row);
  }

  /** Keeps the answers that a row has had in this pass, which will begin again. */
  static void remember(Executor x, int row, int[] asked) {
    if (asked.length > 0) {
      int seat = x.table.seats.inBlock(row);
      x.crowd.code.quizzes.put(
          upToDate(x).questions, seat, x.entities[row], row, asked, asked.length);
      x.table.rostered.add(row);
      x.pass.told |= Rows.bit(row);
    }
  }

  @Override
  void keep(Crowd crowd, int row, int vigil) {
    keep(crowd, row, crowd.plan.vigils[vigil]);
  }

  private void keep(Crowd crowd, int row, Vigil vigil) {
    keep(crowd, row, vigil.bands, vigil.decided, vigil.questions, vigil.questions.length);
  }

  private void keep(Crowd crowd, int row, long[] bands, int[] decided, int[] asked, int count) {
    int seat = crowd.table.seats.inBlock(row);
    int entity = crowd.table.entities.array()[row];
    Call[] fields = crowd.code.watchedFields;
    if (fields.length > 0) {
      gauges.put(seat, entity, fields, bands, decided, crowd.plan.firstField);
    }
    crowd.code.quizzes.put(questions, seat, entity, row, asked, count);
  }

  /** Forgets a row of the executor's page. */
  static void withdraw(Executor x, int row) {
    if (x.table.rostered.contains(row)) {
      upToDate(x).remove(x.table.seats.inBlock(row));
      x.table.rostered.remove(row);
    }
  }

  private void remove(int seat) {
    gauges.remove(seat);
    questions.removeFrom(0, seat);
  }

  /** Reads from the cache lines of what is kept for some seats. */
  int touch(int[] seats, int count) {
    int read = 0;
    for (int i = 0; i < count; i++) {
      read += gauges.touch(seats[i]);
    }
    return read + questions.touch(seats, count);
  }

  @Override
  void clear() {
    super.clear();
    gauges.clear();
    questions.clear();
  }

  /**
   * Asks again for the rows that would sleep through a pass. A row with another result chooses or
   * wakes.
   */
  void check(Executor x, Polling.Share share) {
    workOff();
    Findings findings = x.findings;
    findings.clear();
    gauges.read(x, openSleepers(x, share));
    for (int i = 0; i < findings.count(); i++) {
      chooseOrWake(x, findings.seat(i), findings.entity(i), findings.decided(i));
    }
    x.beginVisits(this);
    x.selecting = true;
    x.anyLost = false;
    for (int level = 0; level < questions.count(); level++) {
      questions.at(level).ask(x);
      for (int i = 0; i < x.missCount; i++) {
        if (x.isOpen(x.misses[i])) {
          handOver(x, level, x.misses[i]);
        }
      }
    }
    x.selecting = false;
    x.endVisits();
  }

  /** An entry of an {@code any} list whose target is active only ends that list. */
  private int decidedBy(Call failed, int entity) {
    if (failed.caller != null || failed.decided == ChartSpec.NONE) {
      return failed.decided;
    }
    Crowd crowd = stage.directory.crowdAt(stage.directory.placeOf(entity));
    int ranks = crowd.plan.transitions[failed.decided].ranks;
    boolean isThere =
        ranks != ChartSpec.NONE
            && crowd.table.paths.isActive(stage.directory.rowOf(entity), crowd.chart.states[ranks]);
    return isThere ? ChartSpec.NONE : failed.decided;
  }

  /** Returns how many seats it has closed. */
  private int openSleepers(Executor x, Polling.Share share) {
    int closed = 0;
    Arrays.fill(x.open, -1);
    Agenda agenda = x.agenda;
    agenda.list(block, stage.directory.docket);
    for (int item = 0; item < agenda.size(); item++) {
      Crowd crowd = stage.directory.crowd(agenda.pageId(item));
      int page = stage.directory.index(agenda.pageId(item));
      Table table = crowd.table;
      long sleeping = Polling.passing(crowd, page, share) & ~Polling.awake(stage, table, page);
      long others = table.rostered.word(page) & ~sleeping;
      close(x.open, table, page, others);
      closed += Long.bitCount(others);
    }
    return closed;
  }

  /**
   * Closes a seat in which something has changed. All that its pass would come to before is as it
   * was, so that may have decided a transition. If not, this wakes the row and returns false.
   */
  private boolean chooseOrWake(Executor x, int seat, int entity, int decided) {
    Directory directory = stage.directory;
    x.setOpen(seat, false);
    if (decided != ChartSpec.NONE && !(stage.anyWatched && isWatched(directory.placeOf(entity)))) {
      x.decisions.add(entity, decided);
      return true;
    }
    int place = directory.placeOf(entity);
    directory.crowdAt(place).table.sleep.wake(directory.rowAt(place));
    directory.docket.add(Rows.page(place));
    return false;
  }

  private boolean isWatched(int place) {
    return stage.directory.crowdAt(place).watched.row == stage.directory.rowAt(place);
  }

  /**
   * Deals with a seat whose answer has changed. A pass, if it gets one, has this frame's answers.
   */
  private void handOver(Executor x, int level, int seat) {
    QuizLineup lineup = questions.at(level);
    int entity = lineup.entityAt(seat);
    if (!chooseOrWake(x, seat, entity, decidedBy(lineup.failedAt(seat), entity))) {
      questions.removeFrom(level + 1, seat);
      int place = stage.directory.placeOf(entity);
      stage.directory.crowdAt(place).pending.told.add(stage.directory.rowAt(place));
    }
  }

  /** Answers a question for those of some rows for which this pass has asked it. */
  static long recall(Executor x, Call call, long rows) {
    Lineups<QuizLineup> questions = upToDate(x).questions;
    long holding = 0;
    x.pass.recalled = 0;
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int seat = x.table.seats.inBlock(Rows.first(x.page, rest));
      int answer = QuizLineup.UNASKED;
      for (int level = 0; level < questions.count() && answer == QuizLineup.UNASKED; level++) {
        answer = questions.at(level).lastAnswer(seat, call);
      }
      x.pass.recalled |= answer == QuizLineup.UNASKED ? 0 : rest & -rest;
      holding |= answer == QuizLineup.YES ? rest & -rest : 0;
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
      x.anyLost = true;
    }
  }
}
