package dev.hfsm.oracle.reference;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** What one entity knows about one state. */
final class Slot {
  boolean active;
  boolean paused;
  boolean exitedManually;
  double timer;
  double lastExit = Double.NEGATIVE_INFINITY;
  int updates;
  int physicsUpdates;
  long luck;

  Node current;
  Node remembered;
  boolean finished;
  Node reached;

  /** True for success, false for failure. */
  Boolean outcome;

  Ticket ticket;

  /** Whether its task is to start in the next frame in which it is active. */
  boolean owesTask;

  /** The paused children, the top one first. */
  final Deque<Node> stack = new ArrayDeque<>(0);

  Node entry;
  boolean isExit;

  List<Term> label = List.of();
  int labelStep;
  boolean waiting;
  double waitStart;
  float waitLength;

  /** Returns whether it is active or paused, and not manually exited. */
  boolean isEntered() {
    return (active || paused) && !exitedManually;
  }
}
