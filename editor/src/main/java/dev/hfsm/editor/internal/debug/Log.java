package dev.hfsm.editor.internal.debug;

import dev.hfsm.editor.internal.Shown;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The latest things that happened to the watched entity, and the clock that dates them. */
final class Log {
  static final int LENGTH = 100;

  private final List<Entry> entries = new ArrayList<>();
  private long serials;
  private long frames;
  private double seconds;

  /** What the fields of an entry mean. */
  enum Kind {
    /** The subject is the state left, if any; the values are the paths entered, outer first. */
    TRANSITION,
    /** A transition whose event and condition held was not taken. */
    PASSED_OVER,
    /** The subject is its name; the value is its payload. */
    EVENT,
    /** The subject is its path; the values are the old and the new one, or none for a trigger. */
    VARIABLE,
    /** A variable was set from the page. The fields are those of a {@link #VARIABLE}. */
    EDIT,
    /** Likewise; the game changed an edited variable before the machine had a frame with it. */
    OVERWRITTEN,
    /** The subject says it all. */
    NOTE,
    /** The subject says what was refused, or what threw. */
    PROBLEM
  }

  /**
   * A line of the log.
   *
   * @param times how many changes of a variable it sums up
   * @param why the transition as its pass saw it, and then those that it outranked
   */
  record Entry(
      long serial,
      long frame,
      double seconds,
      Kind kind,
      String subject,
      List<Shown> values,
      int times,
      List<Explanation> why) {}

  void nextFrame(float delta) {
    frames++;
    seconds += Float.isFinite(delta) ? delta : 0;
  }

  long frames() {
    return frames;
  }

  /** Returns the seconds that the machines have had; they stand still during a break. */
  double seconds() {
    return seconds;
  }

  List<Entry> entries() {
    return List.copyOf(entries);
  }

  void clear() {
    entries.clear();
  }

  void add(Kind kind, String subject) {
    add(kind, subject, List.of(), List.of());
  }

  void add(Kind kind, String subject, List<Shown> values, List<Explanation> why) {
    if (entries.size() == LENGTH) {
      entries.remove(0);
    }
    entries.add(new Entry(++serials, frames + 1, seconds, kind, subject, values, 1, why));
  }

  /** A variable that changes in every frame gets one line between two other happenings. */
  void change(String variable, Shown before, Shown after) {
    for (int i = entries.size() - 1; i >= 0 && entries.get(i).kind == Kind.VARIABLE; i--) {
      Entry old = entries.get(i);
      if (old.subject.equals(variable) && !old.values.isEmpty()) {
        // It takes the present frame, and so the last place.
        entries.add(entries.remove(i));
        amend(entries.size() - 1, List.of(old.values.get(0), after), old.times + 1);
        return;
      }
    }
    add(Kind.VARIABLE, variable, List.of(before, after), List.of());
  }

  /** Adds the child with which an FSM starts to the transition that has just entered the FSM. */
  void descend(String child) {
    for (int i = entries.size() - 1; i >= 0 && entries.get(i).frame > frames; i--) {
      Entry old = entries.get(i);
      if (old.kind == Kind.TRANSITION) {
        if (old.values.isEmpty() || !child.startsWith(old.values.get(0).value() + "/")) {
          break;
        }
        amend(i, Stream.concat(old.values.stream(), Stream.of(new Shown(child))).toList(), 1);
        return;
      }
    }
    add(Kind.TRANSITION, "", List.of(new Shown(child)), List.of());
  }

  private void amend(int position, List<Shown> values, int times) {
    Entry old = entries.get(position);
    entries.set(
        position,
        new Entry(old.serial, frames + 1, seconds, old.kind, old.subject, values, times, old.why));
  }
}
