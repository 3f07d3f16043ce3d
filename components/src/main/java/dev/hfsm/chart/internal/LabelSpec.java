package dev.hfsm.chart.internal;

import java.util.List;

/** A checked label. Other parts refer to it by its index among its state's labels. */
public record LabelSpec(String name, List<Statement> steps) {
  /** The label that a state starts with when nothing names another. */
  public static final String DEFAULT = "default";
}
