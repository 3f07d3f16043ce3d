package dev.hfsm.runtime.internal.saved;

import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.StatePaths;
import dev.hfsm.runtime.Status;
import dev.hfsm.runtime.internal.executor.EventQueue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entity's state, by name. States are paths, and times are seconds from the entity's present.
 * It is well formed, but need not fit any chart.
 *
 * @param entered the active states, outer first, and then the paused ones in the order of their
 *     pausing
 * @param history the children that their FSMs remember
 * @param entries the designated entry states
 */
public record SavedRow(
    String machine,
    Status status,
    int flags,
    float timeScale,
    @Nullable Turn turn,
    long seed,
    long draws,
    @Nullable String previous,
    List<Entered> entered,
    List<String> history,
    List<String> entries,
    List<Exit> exits,
    List<Since> since,
    List<Value> values,
    List<Queued> events,
    List<Push> pushes,
    List<Held> held,
    List<Playing> animations) {
  /** The version of the format that is written. */
  public static final int VERSION = 2;

  static final int EVENT_MARKS = EventQueue.KEPT | EventQueue.RETURNED | EventQueue.HANDLED;

  // Bits of the flags.
  static final int INITIALIZED = 1;
  static final int DEACTIVATED = 2;
  static final int NO_UPDATE = 4;
  static final int NO_PHYSICS_UPDATE = 8;
  static final int NO_INPUT = 16;

  // The format numbers these by their place here, whatever becomes of the enums.
  static final List<Status> STATUSES =
      List.of(Status.NEW, Status.RUNNING, Status.STOPPED, Status.FAULTED);
  static final List<Job> JOBS = List.of(Job.NONE, Job.WAITING, Job.DONE);
  static final List<Role> ROLES = List.of(Role.CURRENT, Role.STACKED, Role.REGION);
  static final List<Transition.Kind> KINDS =
      List.of(
          Transition.Kind.TO,
          Transition.Kind.PUSH,
          Transition.Kind.POP,
          Transition.Kind.SUCCEED,
          Transition.Kind.FAIL);
  static final List<VariableType> TYPES =
      List.of(
          VariableType.TRIGGER,
          VariableType.BOOL,
          VariableType.INT,
          VariableType.FLOAT,
          VariableType.STRING,
          VariableType.ENTITY,
          VariableType.OBJECT);

  boolean has(int flag) {
    return (flags & flag) != 0;
  }

  /** What an entered state is to its parent. The root counts as current. */
  enum Role {
    CURRENT,
    STACKED,
    REGION
  }

  record Turn(int interval, int turnIn, double secondsOwed, int stepsOwed) {}

  record Entered(
      String state,
      Role role,
      boolean exited,
      boolean finished,
      double timer,
      int updates,
      int physicsUpdates,
      long luck,
      @Nullable Label label,
      int outcome,
      @Nullable String exitTaken,
      Job job,
      @Nullable Ticket ticket) {}

  /** How far a state's task has got. */
  enum Job {
    NONE,
    WAITING,
    DONE
  }

  /** A task's open ticket, which only a row that stays in memory keeps. */
  record Ticket(int stage, long number, @Nullable Object future) {}

  /** Where a row stands in the order between entities. */
  public record Seat(long tenure, int position) {}

  /** {@code waitsUntil} is a time of the state's timer, or NaN. */
  record Label(String name, int step, double waitsUntil) {}

  record Exit(String state, boolean isExit) {}

  record Since(String state, double seconds) {}

  /**
   * For a trigger, {@code value} is whether it is unseen and {@code reset} how long it is still
   * held.
   */
  record Value(
      String state,
      String name,
      VariableType type,
      @Nullable Object value,
      boolean hasReset,
      @Nullable Object reset) {
    String path() {
      return StatePaths.join(state, name);
    }
  }

  record Queued(String event, double dueIn, float payload, @Nullable Object message, int marks) {}

  record Push(String state, @Nullable String label, @Nullable Object message) {}

  /**
   * A transition has no name, so it is the {@code rank}th in its list that does the same on the
   * same event.
   */
  record Held(
      String state,
      boolean any,
      Transition.Kind kind,
      @Nullable String target,
      @Nullable String event,
      int rank,
      String source,
      float payload,
      @Nullable Object message) {}

  record Playing(String state, AnimationSettings animation) {}
}
