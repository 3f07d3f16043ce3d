package dev.hfsm.runtime.internal.loops;

import dev.hfsm.runtime.internal.plan.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The game's code in one world: its pieces, and the calls of each. Its thread alone adds to it. */
public final class Pieces {
  // By id: the item that has it, the index of that one's piece, its call, and the first argument.
  Item[] items = {};
  int[] indexOf = {};
  Call[] calls = {};
  private int[] leadingBits = {};

  private final boolean mayCopy;
  private final Map<Object, Piece> byKey = new HashMap<>();
  private final BitSet indices = new BitSet();
  private int idCount;

  /** The key of a quiz's piece. */
  private record Questions(List<Piece> pieces, List<Boolean> answers) {
    Step steps() {
      Step step = null;
      for (int position = pieces.size() - 1; position >= 0; position--) {
        step = pieces.get(position).asStep(position, answers.get(position), step);
      }
      return Objects.requireNonNull(step);
    }
  }

  public Pieces(boolean mayCopy) {
    this.mayCopy = mayCopy;
  }

  /** Returns the piece of all code of one class whose first argument has the same type. */
  public Piece ofClass(Object code, Site site) {
    Piece piece = ofWrapper(code, site, code.getClass());
    if (piece.serve(code)) {
      byKey.forEach(
          (key, quiz) -> {
            if (key instanceof Questions questions && questions.pieces.contains(piece)) {
              quiz.change(questions.steps());
            }
          });
    }
    return piece;
  }

  /**
   * Returns the piece of code whose class is one of ours, which many pieces share.
   *
   * @param site null behind a field
   * @param key equal for two wrappers that do the same
   */
  public Piece ofWrapper(Object code, @Nullable Site site, Object... key) {
    int leadingType = site == null ? (int) Site.NO_ARGUMENT : site.leadingType();
    boolean hasOwnArgument = site != null && site.hasOwnArgument;
    return byKey.computeIfAbsent(
        List.of(List.of(key), leadingType, hasOwnArgument),
        absent -> add(code, leadingType, hasOwnArgument));
  }

  Piece ofQuiz(Call[] asked, boolean[] answers) {
    Questions key = new Questions(new ArrayList<>(), new ArrayList<>());
    for (int position = 0; position < asked.length; position++) {
      key.pieces.add(asked[position].piece);
      key.answers.add(answers[position]);
    }
    return byKey.computeIfAbsent(key, absent -> add(key.steps(), (int) Site.NO_ARGUMENT, false));
  }

  private Piece add(Object code, int leadingType, boolean hasOwnArgument) {
    int index = indices.nextClearBit(0);
    indices.set(index);
    return new Piece(index, code, leadingType, hasOwnArgument, mayCopy);
  }

  /** Gives an item the ids that a {@link Lineup} needs. */
  public void number(Item item) {
    item.id = idCount;
    for (Call call : item instanceof Quiz quiz ? quiz.calls : new Call[] {(Call) item}) {
      if (idCount == calls.length) {
        calls = Arrays.copyOf(calls, Math.max(2 * idCount, 1));
        items = Arrays.copyOf(items, calls.length);
        indexOf = Arrays.copyOf(indexOf, calls.length);
        leadingBits = Arrays.copyOf(leadingBits, calls.length);
      }
      items[idCount] = item;
      indexOf[idCount] = item.pieceIndex;
      calls[idCount] = call;
      leadingBits[idCount++] = call.leadingBits;
    }
  }

  /** The length is a power of two, so one mask drops an entry's sign and spares a range check. */
  int leadingBitsOf(long entry) {
    return leadingBits[(int) (entry >>> Integer.SIZE) & (leadingBits.length - 1)];
  }

  /** Lets go of the code that only a replaced machine had. No lineup may be left. */
  public void retain(List<Item> used) {
    byKey.values().retainAll(used.stream().map(item -> item.piece).collect(Collectors.toSet()));
    indices.clear();
    byKey.values().forEach(piece -> indices.set(piece.index));
    calls = new Call[0];
    items = new Item[0];
    idCount = 0;
    used.forEach(this::number);
  }
}
