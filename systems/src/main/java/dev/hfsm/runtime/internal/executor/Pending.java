package dev.hfsm.runtime.internal.executor;

import dev.hfsm.runtime.internal.plan.Plan;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.table.internal.Bits;
import dev.hfsm.table.internal.Columns;
import dev.hfsm.table.internal.IntColumn;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.RowSet;
import dev.hfsm.table.internal.Rows;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** What a crowd's rows have under way within a frame. No copy of the table needs any of it. */
public final class Pending {
  /** At most one entry: {@code what} is the command, {@code detail} the label. */
  final RowQueue requests;

  /** The rows whose request came from a hook of a state change. */
  final RowSet chained;

  final RowQueue decisions;
  final RowQueue raised;

  /** The rows that may have deferred work, or a component to lose. */
  public final RowSet unsettled;

  /** The rows whose queued event is owed a second pass, as polled transitions won the first. */
  final RowSet owedSecondPass;

  /** The rows that have had this frame's polled pass together with an event. */
  final Bits polled;

  /** The rows whose roster has asked a part of this pass. */
  final Bits told;

  public final Choices choices;
  final Memo[] memos;

  /** By component, the rows that have left a state which lists it. */
  final RowSet[] released;

  /** The rows that a walk over all pages has still to visit. */
  final Bits listed;

  /** The rows that had an interval when the fixed step at hand began. */
  final Bits pacedBeforeStep;

  /** By site of batch code, the rows that wait for its answer. */
  final Map<Site, RowSet> awaiting = new LinkedHashMap<>();

  /** The keys of {@link #awaiting}. */
  final Site[] batchSites;

  /** For the mailbox: the rows that it holds a request for. */
  public final RowSet mailedRequest;

  /**
   * For the mailbox: a row's letters, and the last and the number of waves that have reached it.
   */
  public final IntColumn letters;

  public final IntColumn lastWave;
  public final IntColumn waves;

  /** What one question has answered in this pass. A row is silent if batch code threw. */
  record Memo(Bits known, Bits holding, Bits silent) {}

  Pending(Plan plan, Columns scratch) {
    requests = new RowQueue(scratch);
    chained = new RowSet(scratch);
    decisions = new RowQueue(scratch);
    raised = new RowQueue(scratch);
    unsettled = new RowSet(scratch);
    owedSecondPass = new RowSet(scratch);
    polled = new Bits(scratch);
    told = new Bits(scratch);
    choices = new Choices(plan, scratch);
    memos = new Memo[plan.memos];
    Arrays.setAll(memos, each -> new Memo(new Bits(scratch), new Bits(scratch), new Bits(scratch)));
    released = new RowSet[plan.components.size()];
    Arrays.setAll(released, each -> new RowSet(scratch));
    listed = new Bits(scratch);
    pacedBeforeStep = new Bits(scratch);
    Arrays.stream(plan.sites)
        .filter(site -> site.isBatch && site.memo() >= 0)
        .forEach(site -> awaiting.put(site, new RowSet(scratch)));
    batchSites = awaiting.keySet().toArray(Site[]::new);
    mailedRequest = new RowSet(scratch);
    letters = new IntColumn(scratch, 0);
    lastWave = new IntColumn(scratch, 0);
    waves = new IntColumn(scratch, 0);
  }

  /** Forgets the work that a row's callbacks and passes have left. */
  void discard(int row) {
    requests.clear(row);
    decisions.clear(row);
    raised.clear(row);
    owedSecondPass.remove(row);
    choices.discard(Rows.page(row), Rows.bit(row));
  }
}
