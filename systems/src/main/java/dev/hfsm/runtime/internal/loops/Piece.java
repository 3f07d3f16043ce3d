package dev.hfsm.runtime.internal.loops;

/** A piece of the game's code that has a loop of its own. All its uses in one world share it. */
public final class Piece {
  /** A small number that no other piece of the world has. */
  final int index;

  private final boolean mayCopy;

  /** The code while there is only one instance of it, and then its class. */
  private Object code;

  /** Threads may race to set these, and get the same. */
  private Loop loop = Copies.PLAIN;

  private boolean copied;

  Piece(int index, Object code, boolean mayCopy) {
    this.index = index;
    this.code = code;
    this.mayCopy = mayCopy;
    copied = !mayCopy;
  }

  /** Hears of a use, which may be of another instance of the class. */
  @SuppressWarnings("ReferenceEquality")
  void serve(Object instance) {
    if (instance != code && !(code instanceof Class<?>)) {
      code = instance.getClass();
      loop = Copies.PLAIN;
      copied = !mayCopy;
    }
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
