package dev.hfsm.internal.definition;

import dev.hfsm.MachineException;
import dev.hfsm.Problem;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.runtime.internal.Door;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects problems. Views made by {@link #in} add to the same collection. */
public final class Problems {
  public static final Door<BiFunction<String, List<Problem>, MachineException>> EXCEPTION =
      new Door<>(MachineException.class);

  private final List<Problem> errors;
  private final List<Problem> warnings;
  private final List<Problem> notes;
  private final @Nullable StateDef state;
  private final @Nullable Place via;

  public Problems() {
    this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), null, null);
  }

  private Problems(
      List<Problem> errors,
      List<Problem> warnings,
      List<Problem> notes,
      @Nullable StateDef state,
      @Nullable Place via) {
    this.errors = errors;
    this.warnings = warnings;
    this.notes = notes;
    this.state = state;
    this.via = via;
  }

  /** Returns a view whose problems concern a state. */
  public Problems in(StateDef state) {
    return new Problems(errors, warnings, notes, state, via);
  }

  /** Returns a view for a file that is named at a place of another. */
  public Problems via(@Nullable Place mention) {
    return new Problems(errors, warnings, notes, state, mention);
  }

  public void error(Place place, String message) {
    add(errors, Problem.Severity.ERROR, place, message);
  }

  /** Reports a name that is none of the known ones, with the nearest of them. */
  public void unknown(Place place, String what, String name, Collection<String> known) {
    if (!isFull()) {
      error(place, "there is no " + what + " " + quote(name) + ". " + Names.suggest(name, known));
    }
  }

  public void warning(Place place, String message) {
    add(warnings, Problem.Severity.WARNING, place, message);
  }

  public void note(Place place, String message) {
    add(notes, Problem.Severity.NOTE, place, message);
  }

  private void add(List<Problem> list, Problem.Severity severity, Place place, String message) {
    if (list.size() <= InputLimits.PROBLEMS) {
      list.add(
          new Problem(
              severity,
              place.file(),
              place.line(),
              place.column(),
              place.keys(),
              state == null ? "" : state.path(),
              list.size() < InputLimits.PROBLEMS
                  ? message + chain(place.via() == null ? via : place.via())
                  : "there are more problems than the "
                      + InputLimits.PROBLEMS
                      + " shown. Mend these first."));
    }
  }

  private static String chain(@Nullable Place mention) {
    if (mention == null) {
      return "";
    }
    int shownAtEachEnd = 4;
    List<String> trail = mention.trail();
    if (trail.size() > 3 * shownAtEachEnd) {
      List<String> middle = trail.subList(shownAtEachEnd, trail.size() - shownAtEachEnd);
      String gap = middle.size() + " more files";
      middle.clear();
      middle.add(gap);
    }
    return " This file is reached from " + String.join(" -> ", trail) + ".";
  }

  public int errorCount() {
    return errors.size();
  }

  public boolean hasErrors() {
    return !errors.isEmpty();
  }

  /** Returns whether further errors are dropped, so that searching for remedies is wasted. */
  public boolean isFull() {
    return errors.size() > InputLimits.PROBLEMS;
  }

  /** Returns all problems in the order of their places. */
  public List<Problem> list() {
    return sorted(Stream.of(errors, warnings, notes).flatMap(List::stream));
  }

  /** Throws a {@link MachineException} if there is an error. */
  public void throwErrors(String subject) {
    if (hasErrors()) {
      throw EXCEPTION.constructor().apply(subject, sorted(errors.stream()));
    }
  }

  private static List<Problem> sorted(Stream<Problem> problems) {
    return problems
        .sorted(
            Comparator.comparing(Problem::file)
                .thenComparingInt(Problem::line)
                .thenComparingInt(Problem::column))
        .toList();
  }

  /** Quotes a user's text for a message: on one line, and cut if it is long. */
  public static String quote(String text) {
    int shown = 80;
    String cut =
        text.codePointCount(0, text.length()) <= shown
            ? text
            : text.substring(0, text.offsetByCodePoints(0, shown)) + "...";
    return "'" + cut.replaceAll("\\p{Cc}", " ") + "'";
  }
}
