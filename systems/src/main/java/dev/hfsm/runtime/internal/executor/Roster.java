package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.internal.loops.Call;
import dev.hfsm.runtime.internal.loops.Gauges;
import dev.hfsm.runtime.internal.loops.Lineups;
import dev.hfsm.runtime.internal.loops.QuizLineup;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.table.internal.Band;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The answers of the game's on which the sleep of a block's rows depends: the band of each field,
 * and each condition that their last pass asked. While these stay the same, so would the pass. So a
 * frame asks only them, in long loops over the whole block, and deals with the few that differ.
 */
final class Roster extends Visits {

  private Gauges[] fields = {};
  private @Nullable Gauges[] fieldsByPiece = {};

  /** In the order of a pass, so that none is asked after an earlier answer has changed. */
  private final Lineups<QuizLineup> questions;

  private Roster(Block block, Stage stage) {
    super(block, stage);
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

  /** Replaces what is kept for a row that falls asleep. */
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
    int first = x.plan.firstField;
    for (int position = 0; position < watched.length; position++) {
      long band = bands[first + position];
      if (band == Band.ALL) {
        gaugesOf(watched[position]).remove(seat);
      } else {
        gaugesOf(watched[position]).put(seat, entity, band);
      }
    }
  }

  private Gauges gaugesOf(Call field) {
    Gauges gauges =
        field.pieceIndex < fieldsByPiece.length ? fieldsByPiece[field.pieceIndex] : null;
    return gauges != null ? gauges : addGauges(field);
  }

  private Gauges addGauges(Call field) {
    Gauges gauges = new Gauges(field, stage.blockSize);
    fieldsByPiece =
        Arrays.copyOf(fieldsByPiece, Math.max(fieldsByPiece.length, field.pieceIndex + 1));
    fieldsByPiece[field.pieceIndex] = gauges;
    fields = Arrays.copyOf(fields, fields.length + 1);
    fields[fields.length - 1] = gauges;
    return gauges;
  }

  private void keepAnswers(Executor x, int seat, int row, int[] asked, int count) {
    x.crowd.code.quizzes.put(questions, seat, x.entities[row], row, asked, count);
    x.table.rostered.add(row);
  }

  /** Forgets a row of the executor's page. */
  static void withdraw(Executor x, int row) {
    if (x.table.rostered.contains(row)) {
      of(x).remove(x.crowd, x.table.seats.inBlock(row));
      x.table.rostered.remove(row);
    }
  }

  private void remove(Crowd crowd, int seat) {
    for (Call field : crowd.code.watchedFields) {
      gaugesOf(field).remove(seat);
    }
    questions.removeFrom(0, seat);
  }

  int touch(int seat) {
    return questions.touch(seat);
  }

  void clear() {
    for (Gauges gauges : fields) {
      gauges.clear();
    }
    questions.clear();
  }

  /** Asks again for the rows that would sleep through a pass, and wakes those who must not. */
  void check(Executor x, Polling.Share share) {
    openSleepers(x, share);
    for (Gauges gauges : fields) {
      gauges.read(x);
      for (int i = 0; i < x.missCount; i++) {
        wake(x, x.misses[i], stage.directory.placeOf(gauges.entityAt(x.misses[i])));
      }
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

  /** Wakes the row at a seat, of which nothing more is then asked. */
  private void wake(Executor x, int seat, int place) {
    Directory directory = stage.directory;
    x.setOpen(seat, false);
    directory.crowdAt(place).table.sleep.wake(directory.rowAt(place));
    directory.docket.add(Rows.page(place));
  }

  /**
   * Deals with a row whose answer has changed. All that its pass would ask before is as it was, so
   * that answer may decide. If not, the pass gets this frame's answers.
   */
  private void handOver(Executor x, int level, int seat) {
    QuizLineup lineup = questions.at(level);
    int place = stage.directory.placeOf(lineup.entityAt(seat));
    Crowd crowd = stage.directory.crowdAt(place);
    int row = stage.directory.rowAt(place);
    int decided = lineup.failedAt(seat).site().decided();
    if (decided != ChartSpec.NONE && isChosenAtOnce(crowd, row, decided)) {
      x.setOpen(seat, false);
      crowd.pending.choices.addFirst(Rows.page(row), Rows.bit(row), decided);
    } else {
      wake(x, seat, place);
      questions.removeFrom(level + 1, seat);
      crowd.pending.told.add(row);
    }
  }

  private static boolean isChosenAtOnce(Crowd crowd, int row, int transition) {
    int ranks = crowd.plan.transitions[transition].ranks;
    return crowd.plan.mostChoices == 1
        && crowd.watched.row != row
        && (ranks == ChartSpec.NONE || !crowd.table.paths.isActive(row, crowd.chart.states[ranks]));
  }

  /** Answers a question for those of some rows for which this pass has asked it. */
  static long recall(Executor x, Call call, long rows) {
    Lineups<QuizLineup> questions = of(x).questions;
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
