package dev.hfsm.oracle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What the game knows about an entity. It goes by a number, since ids differ between runs. */
final class Actor implements Cloneable {
  final int number;

  /** Its id, in the engine's world. */
  int id = -1;

  int machine;

  /** Whether it has a machine and does not await deletion. */
  boolean present;

  boolean deleted;

  /** Whether a machine that it has lost may still run exit hooks, which must use their agent. */
  boolean inLimbo;

  /** Whether another entity has cut this step's trace short, at a place that the order decides. */
  boolean blurred;

  boolean seeded;
  boolean hasSpawned;
  int callbacks;
  int faults;
  int stored;
  String animation;

  boolean hasBody;
  float hp;
  int noise;

  /** The ways to answer all tasks that it has started, open or not. */
  List<Consumer<Boolean>> tickets = new ArrayList<>();

  List<Line> trace = new ArrayList<>();

  Actor(int number) {
    this.number = number;
  }

  Actor copy() {
    try {
      Actor copy = (Actor) clone();
      copy.tickets = new ArrayList<>(tickets);
      copy.trace = new ArrayList<>(trace);
      return copy;
    } catch (CloneNotSupportedException impossible) {
      throw new AssertionError(impossible);
    }
  }
}
