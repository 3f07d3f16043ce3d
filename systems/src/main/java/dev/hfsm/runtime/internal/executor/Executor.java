package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Event;
import dev.hfsm.chart.Variable;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Cause;
import dev.hfsm.runtime.internal.loops.Call;
import dev.hfsm.runtime.internal.loops.Cursor;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.Plan;
import dev.hfsm.table.internal.Paths;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.Values;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Where one thread is in a world's crowds, and what the running callback is. It is at one page at a
 * time. The code of the game's that it calls sees it as the {@code Agent}.
 */
@SuppressWarnings("NullAway.Init") // It is moved to a page before it runs anything.
public abstract class Executor extends Cursor {
  /** As the other side: whichever state the row has left last. */
  static final int PREVIOUS = -2;

  private static final Cause[] CAUSES = Cause.values();

  public final Stage stage;

  /** Whether it belongs to another thread than the world's. */
  public final boolean isWorker;

  // Where it is.
  public Crowd crowd;
  public Plan plan;
  public Table table;
  public Paths paths;
  public int pageId;

  /** The rows that have failed and are not stopped yet. */
  long failed;

  // The running callback.
  int callingState;
  int activity;
  int cause;
  int other = ChartSpec.NONE;

  /** The event whose handlers are running. */
  int event;

  /** The rows whose event a handler has consumed. */
  long consumed;

  /** What the callbacks see of the event or request at hand. */
  final Cargo cargo = new Cargo();

  /** A listener is hearing of a refusal. */
  boolean refusing;

  /** The running step of a label has done something that ends its turn. */
  boolean turnEnded;

  // The running step.
  /** Conditions are being evaluated. */
  boolean selecting;

  /** States are being entered or exited. */
  boolean changing;

  /** That is for one row, whose listeners hear of it and whose fault ends the step. */
  boolean alone;

  /** That is for a request which a hook of a state change made. */
  boolean chained;

  /** That is because the entity stops. */
  boolean stopping;

  /** Exit hooks are running, which a row gets even after its entity has lost it. */
  private boolean exiting;

  /** The state whose enter hook waits until all rows have arrived, and those that have. */
  int postponed = ChartSpec.NONE;

  long arrived;

  // The running phase.
  /** While other threads may be at work, where faults and calls wait for the world's thread. */
  public @Nullable Outbox outbox;

  /** Whether the running callback may do only what is safe beside other threads. */
  public boolean confined;

  /** For a debugger's question: hears what the game's code throws, which is then no fault. */
  public @Nullable Consumer<Throwable> absorber;

  public final Tempo tempo = new Tempo();

  /** What is running seat by seat. */
  private @Nullable Visits visits;

  final Pass pass = new Pass();
  final Wave wave = new Wave();
  final Agenda agenda = new Agenda();
  public final Prefetch prefetch;
  public final Decisions decisions;
  final BatchView batch = new BatchView(this);
  final Answers answers = new Answers();
  final Sleep.Scratch arming = new Sleep.Scratch();
  final FloatArrayList weights = new FloatArrayList();
  final Set<StateNode> cycle = new LinkedHashSet<>();

  Executor(Stage stage, boolean isWorker) {
    super(stage.pieces, stage.blockSize);
    this.stage = stage;
    this.isWorker = isWorker;
    prefetch = new Prefetch(stage);
    decisions = new Decisions(stage.directory, prefetch);
  }

  public static Executor create(Stage stage, boolean isWorker) {
    return new AgentView(stage, isWorker);
  }

  public final void moveTo(Page to) {
    moveToPage(to.id);
  }

  public final void moveToPage(int id) {
    Crowd to = stage.directory.crowd(id);
    if (crowd != to) {
      crowd = to;
      plan = crowd.plan;
      table = crowd.table;
      paths = table.paths;
    }
    if (entities != table.entities.array()) {
      entities = table.entities.array();
    }
    pageId = id;
    page = stage.directory.index(id);
    failed = 0;
    live = ~table.leaving.word(page);
    sharedDelta = tempo.sharedDelta(table.schedule);
  }

  /** Moves to the page of a place, and returns its row. */
  public final int moveTo(int place) {
    moveToPage(Rows.page(place));
    return stage.directory.rowAt(place);
  }

  final Block block() {
    return stage.directory.block(pageId);
  }

  public final int placeOf(int someRow) {
    return pageId << Rows.SHIFT | Rows.lane(someRow);
  }

  /** Ends all callbacks, however the last one ended: calls now come from outside. */
  public final void release() {
    row = NOBODY;
    selecting = false;
    exiting = false;
    confined = false;
    postponed = ChartSpec.NONE;
    pass.gathering = false;
    pass.trailing = false;
    pass.told = 0;
    visits = null;
    endChanges();
    cargo.clear();
    tempo.set(0, Tempo.Span.FRAME);
  }

  /** Lets go of a crowd that has been replaced. */
  @SuppressWarnings("NullAway") // As in a new executor.
  public final void forgetCrowd() {
    crowd = null;
    plan = null;
    table = null;
    paths = null;
    entities = new int[0];
  }

  final void beginVisits(Visits some) {
    visits = some;
    sharedDelta = some.delta();
  }

  final void endVisits() {
    visits = null;
    row = NOBODY;
    forgetVisit();
  }

  @Override
  protected final void moveTo(int entity, Call call) {
    row = moveTo(stage.directory.placeOf(entity));
    Objects.requireNonNull(visits).introduce(this, call.site());
    if (call.site().hasOwnArgument) {
      showArgument(1, ownArgument);
    } else {
      Questions.load(this, call.site(), row);
    }
    Questions.confine(this, call);
  }

  @Override
  protected final int rowOf(int entity) {
    return stage.directory.rowOf(entity);
  }

  @Override
  protected final int seat() {
    return table.seats.inBlock(row);
  }

  @Override
  protected final void endVisit() {
    confined = false;
    Lifecycle.abandonFailed(this);
    sharedDelta = Objects.requireNonNull(visits).delta();
  }

  /** Hears that the game has changed whether or at what pace the row at a place gets its frames. */
  public final void review(int place) {
    stage.directory.docket.add(Rows.page(place));
    if (visits != null) {
      locate();
      Page its = stage.directory.pageAt(place);
      Objects.requireNonNull(visits).review(this, its, its.row(place));
    }
    if (table != null) {
      sharedDelta = tempo.sharedDelta(table.schedule);
    }
  }

  final float deltaOf(int forRow) {
    return tempo.delta(table.schedule, forRow);
  }

  public final void at(int state, Activity doing) {
    callingState = state;
    activity = doing.ordinal();
  }

  public final StateNode callingState() {
    return plan.chart.states[callingState];
  }

  /** Returns the state from which handles are resolved for a crowd. */
  public final StateNode callerIn(Crowd some) {
    return row != NOBODY && crowd == some ? callingState() : some.chart.root;
  }

  /** Returns whether the running callback is one of a row's own. */
  public final boolean isFor(Crowd some, int someRow) {
    return row != NOBODY
        && crowd == some
        && (row == someRow || (row == BATCH && paths.isActive(someRow, callingState())));
  }

  /** Returns the values behind a handle, as the calling state means it. */
  public final Values values(Crowd of, Variable variable) {
    Values known = Ports.find(of.ports.byHandle, variable);
    return known != null
        ? known
        : of.table.values[of.lookups.variable(variable, callerIn(of)).index];
  }

  final void cause(Cause how, @Nullable StateNode otherSide) {
    cause = how.ordinal();
    other = otherSide == null ? ChartSpec.NONE : otherSide.index;
  }

  final Cause how() {
    return CAUSES[cause];
  }

  final Event eventAtHand() {
    return plan.chart.events().get(event);
  }

  /** Begins a step that changes the states of one row. {@link Lifecycle#endStep} ends it. */
  final void beginChange(int forRow, boolean isChained) {
    row = forRow;
    changing = true;
    alone = true;
    chained = isChained;
  }

  final void endChanges() {
    changing = false;
    alone = false;
    chained = false;
    stopping = false;
    cause = Cause.NONE.ordinal();
    other = ChartSpec.NONE;
  }

  /** Throws if a condition is running. */
  public final void requireEffects() {
    if (selecting) {
      throw new IllegalStateException(
          "A condition must have no side effects. Move this into the transition's do, or into a hook.");
    }
  }

  /** Throws if the running callback is one that is declared thread-safe. */
  public final void requireWorldThread(String call) {
    if (confined) {
      throw new IllegalStateException(
          String.format(
              "Machine '%s': the %s code of %s may run on any thread, so it cannot call %s. Move that into an enter hook, a handler or a system, or do not declare the code ThreadSafe.",
              plan.chart.name(), Activity.at(activity).word, callingState(), call));
    }
  }

  final boolean isLive(int someRow) {
    return (live & Rows.bit(someRow)) != 0;
  }

  /** Hears that an entity has lost the row at a place. */
  public final void drop(int place) {

    review(place);
    if (Rows.page(place) == pageId && !exiting) {
      live &= ~Rows.bit(place);
    }
  }

  /** Says whether the callbacks from now on are those of an exit, for one row. */
  final void setExiting(boolean value, long rows) {
    exiting = value;
    live = value ? live | (rows & ~failed) : live & ~table.leaving.word(page);
  }

  @Override
  public final void fail(Throwable thrown) {
    if (thrown instanceof Unwinding) {
      return;
    }
    locate();
    live &= ~Rows.bit(row);
    if (visits != null) {
      visits.exclude(this);
    }
    if (absorber != null) {
      absorber.accept(thrown);
    } else if (outbox != null) {
      outbox.addFault(this, stage.faults.lighten(thrown));
    } else {
      failed |= Rows.bit(row);
      report(entities[row], thrown);
    }
  }

  /** Has a fault of the running callback reported. */
  final void report(int entity, Throwable thrown) {
    stage.faults.add(plan.chart.name(), entity, callingState(), Activity.at(activity), thrown);
  }
}
