package dev.hfsm.runtime.internal.saved;

import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.Limits;
import dev.hfsm.runtime.Status;
import dev.hfsm.runtime.internal.world.Vacancies;
import dev.hfsm.table.internal.Activations;
import dev.hfsm.table.internal.Seats;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link RowWriter} told a {@link Packer}, and refuses every value that no row can have.
 */
public final class RowReader {
  private final Input in;
  private final List<String> texts;
  private final List<?> objects;
  private final int version;
  private final boolean fromMemory;

  public RowReader(Input in, List<String> texts, List<?> objects, int version, boolean fromMemory) {
    this.version = version;
    this.fromMemory = fromMemory;
    this.in = in;
    this.texts = texts;
    this.objects = objects;
  }

  /** Reads the entity's id, which stands before its row. */
  public int id() {
    return number("an entity");
  }

  /** Reads the seat that follows the id. Version 1 has none. */
  public SavedRow.@Nullable Seat seat() {
    if (version == 1) {
      return null;
    }
    int seat = in.count(0, Vacancies.LAST_SAVED, "a seat");
    int holders = in.count(0, Integer.MAX_VALUE, "a seat's earlier holders");
    return new SavedRow.Seat(Seats.tenure(seat, holders), number("a position"));
  }

  public SavedRow row() {
    String machine = text();
    Status status = in.oneOf(SavedRow.STATUSES, "a status");
    int flags = in.count(0, 2 * SavedRow.NO_INPUT - 1, "a set of flags");
    float timeScale = in.real();
    in.check(timeScale >= 0 && Float.isFinite(timeScale), "a time scale is negative or not finite");
    SavedRow row =
        new SavedRow(
            machine,
            status,
            flags,
            timeScale,
            in.flag() ? turn() : null,
            in.fixed64(),
            in.count(),
            textOrNull(),
            list(Limits.STATES, this::entered),
            list(Limits.STATES, state -> state),
            list(Limits.STATES, state -> state),
            list(Limits.STATES, state -> new SavedRow.Exit(state, in.flag())),
            list(Limits.STATES, state -> new SavedRow.Since(state, in.seconds())),
            list(Integer.MAX_VALUE, this::value),
            list(
                Limits.QUEUE_LENGTH,
                event -> new SavedRow.Queued(event, in.anySeconds(), in.real(), object(), marks())),
            list(Limits.QUEUE_LENGTH, state -> new SavedRow.Push(state, textOrNull(), object())),
            list(Limits.STATES, this::held),
            list(
                Limits.STATES,
                state ->
                    new SavedRow.Playing(
                        state, new AnimationSettings(text(), in.real(), in.real(), in.flag()))));
    checkAgreement(row);
    return row;
  }

  private void checkAgreement(SavedRow row) {
    boolean running = row.status() == Status.RUNNING;
    in.check(running != row.entered().isEmpty(), "an entity's states contradict its status");
    if (running) {
      SavedRow.Entered root = row.entered().get(0);
      in.check(
          root.state().equals("/")
              && root.role() == SavedRow.Role.CURRENT
              && !root.exited()
              && !root.finished(),
          "a running entity's root is not running");
    }
    in.check(
        running || row.status() == Status.NEW || (row.events().isEmpty() && row.pushes().isEmpty()),
        "a stopped entity has queued work");
    double last = Double.NEGATIVE_INFINITY;
    for (SavedRow.Queued event : row.events()) {
      in.check(event.dueIn() >= last, "queued events are out of order");
      last = event.dueIn();
    }
  }

  private SavedRow.Turn turn() {
    return new SavedRow.Turn(
        in.count(1, Limits.INTERVAL, "an interval"),
        in.count(1, Limits.INTERVAL, "the wait for a turn"),
        in.seconds(),
        number("the steps owed"));
  }

  private int marks() {
    return version == 1 ? 0 : in.count(0, SavedRow.EVENT_MARKS, "an event's marks");
  }

  private SavedRow.Entered entered(String state) {
    SavedRow.Role role = in.oneOf(SavedRow.ROLES, "a state's role");
    boolean exited = in.flag();
    boolean finished = in.flag();
    double timer = in.seconds();
    int updates = number("a counter");
    int physicsUpdates = number("a counter");
    long luck = in.count();
    SavedRow.Label label = label();
    // In version 1 a finished FSM has succeeded, through no particular exit.
    int outcome = finished ? Activations.SUCCESS : Activations.NO_OUTCOME;
    String exitTaken = null;
    SavedRow.Job job = SavedRow.Job.NONE;
    if (version > 1) {
      outcome = in.count(Activations.NO_OUTCOME, Activations.FAILURE, "an outcome");
      exitTaken = textOrNull();
      job = in.oneOf(SavedRow.JOBS, "a task's progress");
    }
    SavedRow.Ticket ticket =
        fromMemory && job == SavedRow.Job.WAITING
            ? new SavedRow.Ticket(number("a task's stage"), in.fixed64(), object())
            : null;
    return new SavedRow.Entered(
        state,
        role,
        exited,
        finished,
        timer,
        updates,
        physicsUpdates,
        luck,
        label,
        outcome,
        exitTaken,
        job,
        ticket);
  }

  private SavedRow.@Nullable Label label() {
    String name = textOrNull();
    return name == null
        ? null
        : new SavedRow.Label(name, number("a label's step"), in.anySeconds());
  }

  private SavedRow.Value value(String state) {
    String name = text();
    VariableType type = in.oneOf(SavedRow.TYPES, "a variable's type");
    Object value = value(type);
    boolean hasReset = in.flag();
    Object reset = null;
    if (hasReset) {
      reset = type == VariableType.TRIGGER ? (Object) in.seconds() : value(type);
    }
    return new SavedRow.Value(state, name, type, value, hasReset, reset);
  }

  private @Nullable Object value(VariableType type) {
    return switch (type) {
      case TRIGGER, BOOL -> in.flag();
      case INT -> in.fixed32();
      case FLOAT -> in.real();
      case STRING -> text();
      case ENTITY -> number("an entity") - 1;
      case OBJECT -> object();
    };
  }

  private SavedRow.Held held(String state) {
    return new SavedRow.Held(
        state,
        in.flag(),
        in.oneOf(SavedRow.KINDS, "a transition's kind"),
        textOrNull(),
        textOrNull(),
        number("a transition's rank"),
        text(),
        in.real(),
        object());
  }

  /** Reads items, each of which begins with a text, up to the missing text that ends them. */
  private <T> List<T> list(int limit, Function<String, T> rest) {
    List<T> items = new ArrayList<>();
    for (String first = textOrNull(); first != null; first = textOrNull()) {
      in.check(items.size() < limit, "a list is longer than any entity's can be");
      items.add(rest.apply(first));
    }
    return items;
  }

  private int number(String what) {
    return in.count(0, Integer.MAX_VALUE, what);
  }

  private String text() {
    return texts.get(in.count(1, texts.size(), "the number of a text") - 1);
  }

  private @Nullable String textOrNull() {
    int number = in.count(0, texts.size(), "the number of a text");
    return number == 0 ? null : texts.get(number - 1);
  }

  private @Nullable Object object() {
    int number = in.count(0, objects.size(), "the number of an object");
    return number == 0 ? null : objects.get(number - 1);
  }

  /** Gives every entity that a row's variables name. */
  public static void forEachReference(SavedRow row, IntConsumer visitor) {
    for (SavedRow.Value value : row.values()) {
      if (value.type() == VariableType.ENTITY) {
        Stream.of(value.value(), value.reset())
            .filter(Objects::nonNull)
            .mapToInt(Integer.class::cast)
            .filter(entity -> entity != EntityVar.NONE)
            .forEach(visitor);
      }
    }
  }
}
