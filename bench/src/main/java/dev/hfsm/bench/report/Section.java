package dev.hfsm.bench.report;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** A table of the report. */
interface Section {
  /** Returns the word by which a user chooses it. */
  String name();

  String title();

  /** Returns the words by which a user chooses parts of it. */
  default List<String> rows() {
    return List.of();
  }

  /** Returns it with only some of its rows, and in them only some contenders. */
  Section only(Predicate<String> rows, Predicate<String> contenders);

  /** Returns the runs, in groups whose times are set against each other. */
  List<List<Run>> runs();

  /** Returns its Markdown, from the scores of its runs. */
  String text(Function<Run, Score> scores);
}
