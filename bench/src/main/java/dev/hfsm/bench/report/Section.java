package dev.hfsm.bench.report;

import java.util.List;
import java.util.function.Function;

/** A part of the report. */
interface Section {
  String title();

  List<Run> runs();

  /** Returns its Markdown, from the scores of its runs. */
  String text(Function<Run, Score> scores);
}
