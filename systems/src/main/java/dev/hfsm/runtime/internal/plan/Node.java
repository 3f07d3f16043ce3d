package dev.hfsm.runtime.internal.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A part of a plan, as the analyses see it. */
public sealed interface Node permits Op, Site, Term, Test {
  Reach reach();

  /** Returns what running it may run directly. */
  List<? extends Node> operands();

  /** Returns this node and all below it. */
  default Stream<Node> parts() {
    List<Node> parts = new ArrayList<>();
    addParts(parts);
    return parts.stream();
  }

  private void addParts(List<Node> parts) {
    parts.add(this);
    for (Node operand : operands()) {
      operand.addParts(parts);
    }
  }

  static Stream<Node> present(@Nullable Node... nodes) {
    return Arrays.stream(nodes).filter(Objects::nonNull);
  }
}
