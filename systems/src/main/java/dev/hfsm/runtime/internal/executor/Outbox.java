package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Event;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Result;
import dev.hfsm.runtime.internal.plan.Activity;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the callbacks of some pages have left for the world's thread, in the order of the calls. */
public final class Outbox {
  /** Reused; the first {@link #size} count. */
  private final List<Entry> entries = new ArrayList<>();

  private int size;

  /** The places that hold a request of their own. */
  private final IntSet requesting = new IntOpenHashSet();

  /** What an entry is. */
  public enum Kind {
    FAULT,
    SEND,
    RAISE,
    REQUEST,
    LABEL
  }

  /** One fault, or one call with its arguments. */
  public static final class Entry {
    public Kind kind = Kind.FAULT;

    // The callback.
    public int caller;
    public int callingState;
    public Activity activity = Activity.UPDATE;

    /** The place that the call is aimed at. */
    public int target;

    /** An event or a state of the target. */
    public int subject;

    public Command command = Command.STOP;
    public int label;
    public float payload;
    public float delay;

    /** The message, or what was thrown. */
    public @Nullable Object object;
  }

  public int size() {
    return size;
  }

  public Entry get(int position) {
    return entries.get(position);
  }

  public void clear() {
    for (int position = 0; position < size; position++) {
      entries.get(position).object = null;
    }
    size = 0;
    requesting.clear();
  }

  private Entry add(Executor x, Kind kind, int target, int subject, @Nullable Object object) {
    if (size == entries.size()) {
      entries.add(new Entry());
    }
    Entry entry = entries.get(size++);
    entry.kind = kind;
    entry.caller = x.placeOf(x.row);
    entry.callingState = x.callingState;
    entry.activity = Activity.at(x.activity);
    entry.target = target;
    entry.subject = subject;
    entry.object = object;
    return entry;
  }

  void addFault(Executor x, Throwable cause) {
    add(x, Kind.FAULT, x.placeOf(x.row), 0, cause);
  }

  /** Keeps the {@code send} or {@code raise} of a confined callback. */
  public static void addEvent(
      Executor x,
      Kind kind,
      int target,
      Event event,
      float payload,
      float delay,
      @Nullable Object message) {
    int index = x.stage.directory.crowdAt(target).chart.indexOf(event);
    Outbox outbox = of(x);
    if (index != ChartSpec.NONE) {
      Entry entry = outbox.add(x, kind, target, index, message);
      entry.payload = payload;
      entry.delay = delay;
    }
  }

  /** Keeps a request of a confined callback. An entity's second is refused, as anywhere else. */
  public static Result addRequest(
      Executor x,
      int target,
      Command command,
      @Nullable StateNode state,
      int label,
      @Nullable Object message) {
    Outbox outbox = of(x);
    Entry entry =
        outbox.add(x, Kind.REQUEST, target, state == null ? ChartSpec.NONE : state.index, message);
    entry.command = command;
    entry.label = label;
    return target != entry.caller || outbox.requesting.add(target)
        ? Result.DEFERRED
        : Result.REFUSED;
  }

  static void addLabel(Executor x, int label) {
    of(x).add(x, Kind.LABEL, x.placeOf(x.row), x.callingState, null).label = label;
  }

  private static Outbox of(Executor x) {
    x.requireEffects();
    return Objects.requireNonNull(x.outbox);
  }
}
