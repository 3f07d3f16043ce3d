package dev.hfsm.runtime.internal.loops;

import dev.hfsm.runtime.internal.plan.Site;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The game's code in one world: its pieces, and the calls of each. Its thread alone adds to it. */
public final class Pieces {
  /** By the id of a call. */
  Call[] calls = {};

  /** Also by that id: the index of the call's piece, and its first argument. */
  int[] indexOf = {};

  private int[] leadingBits = {};

  private final boolean mayCopy;
  private final Map<Object, Piece> byKey = new HashMap<>();
  private final BitSet indices = new BitSet();
  private int callCount;

  public Pieces(boolean mayCopy) {
    this.mayCopy = mayCopy;
  }

  /** Returns the piece of all code of one class whose first argument has the same type. */
  public Piece ofClass(Object code, Site site) {
    List<Object> key = List.of(code.getClass(), site.leadingType(), site.hasOwnArgument);
    Piece piece = byKey.computeIfAbsent(key, absent -> add(code));
    piece.serve(code);
    return piece;
  }

  /**
   * Returns the piece of code whose class is one of ours, which many pieces share.
   *
   * @param key equal for two wrappers that do the same, and are called alike
   */
  public Piece ofWrapper(Object code, Object... key) {
    return byKey.computeIfAbsent(List.of(key), absent -> add(code));
  }

  private Piece add(Object code) {
    int index = indices.nextClearBit(0);
    indices.set(index);
    return new Piece(index, code, mayCopy);
  }

  /** Gives a call the id that a {@link Lineup} needs. */
  public void number(Call call) {
    if (callCount == calls.length) {
      calls = Arrays.copyOf(calls, Math.max(2 * callCount, 1));
      indexOf = Arrays.copyOf(indexOf, calls.length);
      leadingBits = Arrays.copyOf(leadingBits, calls.length);
    }
    call.id = callCount++;
    calls[call.id] = call;
    indexOf[call.id] = call.pieceIndex;
    leadingBits[call.id] = call.leadingBits;
  }

  /** The length is a power of two, so one mask drops an entry's sign and spares a range check. */
  int leadingBitsOf(long entry) {
    return leadingBits[(int) (entry >>> Integer.SIZE) & (leadingBits.length - 1)];
  }

  /** Lets go of the code that only a replaced machine had. No lineup may be left. */
  public void retain(List<Call> used) {
    byKey.values().retainAll(used.stream().map(call -> call.piece).collect(Collectors.toSet()));
    indices.clear();
    byKey.values().forEach(piece -> indices.set(piece.index));
    calls = new Call[0];
    callCount = 0;
    used.forEach(this::number);
  }
}
