package dev.hfsm.runtime.internal.loops;

import dev.hfsm.runtime.Condition;
import org.jspecify.annotations.Nullable;

/** A piece of the game's code that has a loop of its own. All its uses in one world share it. */
public final class Piece {
  /** A small number that no other piece of the world has. */
  final int index;

  /** The type of the first argument in all its calls, and whether that is a variable. */
  final int leadingType;

  final boolean hasOwnArgument;

  private final boolean mayCopy;

  /**
   * The code while there is only one instance of it but for twins, and then its class. A quiz has a
   * step.
   */
  private Object code;

  /** What the first instance has in common with its {@link Lambdas twins}. */
  private @Nullable Object twins;

  /** Threads may race to set these, and get the same. */
  private Loop loop = Copies.PLAIN;

  private boolean copied;

  Piece(int index, Object code, int leadingType, boolean hasOwnArgument, boolean mayCopy) {
    this.index = index;
    this.code = code;
    this.leadingType = leadingType;
    this.hasOwnArgument = hasOwnArgument;
    this.mayCopy = mayCopy;
    copied = !mayCopy;
  }

  /**
   * Hears of a use of some code, and returns whether it is the first that may do something else.
   */
  boolean serve(Object codeKey) {
    if (code instanceof Class<?> || codeKey.equals(twins)) {
      return false;
    }
    boolean widens = twins != null;
    twins = widens ? null : codeKey;
    if (widens) {
      change(code.getClass());
    }
    return widens;
  }

  void change(Object other) {
    code = other;
    loop = Copies.PLAIN;
    copied = !mayCopy;
  }

  /** Returns this piece of a condition as a question at some position of a quiz. */
  Step asStep(int position, boolean introducesItself, boolean expected, @Nullable Step next) {
    return new Step(
        code instanceof Condition only ? only : null,
        leadingType,
        hasOwnArgument,
        introducesItself,
        expected,
        position,
        next);
  }

  boolean hasArgumentsLike(Piece other) {
    return leadingType == other.leadingType && hasOwnArgument == other.hasOwnArgument;
  }

  /** Returns the first step of a quiz's piece. */
  Step firstStep() {
    return (Step) code;
  }

  /** Code that only ever runs for one entity at a time is not worth a class. */
  Loop loopIf(boolean several) {
    if (!copied && several) {
      copy();
    }
    return loop;
  }

  public Loop loopFor(long rows) {
    return copied ? loop : loopIf((rows & (rows - 1)) != 0);
  }

  Loop loopFor(long[] seats) {
    int count = 0;
    for (int word = 0; !copied && word < seats.length; word++) {
      count += Long.bitCount(seats[word]);
    }
    return loopIf(count > 1);
  }

  private synchronized void copy() {
    if (!copied) {
      loop = code instanceof Class<?> type ? Copies.ofClass(type) : Copies.ofInstance(code);
      copied = true;
    }
  }
}
