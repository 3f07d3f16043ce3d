package dev.hfsm.runtime.internal.loops;

import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Condition;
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
  // By id. What a loop needs of a call is repeated here, which spares it a step of a long chain.
  Item[] items = {};
  int[] indexOf = {};
  Call[] calls = {};
  @Nullable Action[] actions = {};
  @Nullable Condition[] conditions = {};
  int[] leadingBits = {};
  long[] bands = {};

  private final boolean mayCopy;
  private final Map<Object, Piece> byKey = new HashMap<>();
  private final BitSet indices = new BitSet();
  private int idCount;

  /** The key of a quiz's piece. */
  private record Questions(List<Piece> pieces, List<Boolean> answers) {
    Step steps() {
      boolean differ = !pieces.stream().allMatch(pieces.get(0)::hasArgumentsLike);
      Step step = null;
      for (int position = pieces.size() - 1; position >= 0; position--) {
        step = pieces.get(position).asStep(position, differ, answers.get(position), step);
      }
      return Objects.requireNonNull(step);
    }
  }

  public Pieces(boolean mayCopy) {
    this.mayCopy = mayCopy;
  }

  /**
   * Returns the piece of all code of one class whose first argument has the same type.
   *
   * @param code what is called: the game's own, or a wrapper of ours around it
   */
  public Piece ofClass(Object code, Object own, Site site) {
    Piece piece = ofWrapper(code, site, code.getClass(), own.getClass());
    if (piece.serve(Lambdas.keyOf(own))) {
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
    return byKey.computeIfAbsent(
        key, absent -> add(key.steps(), asked[0].piece.leadingType, asked[0].piece.hasOwnArgument));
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
        resize(Math.max(2 * idCount, 1));
      }
      items[idCount] = item;
      indexOf[idCount] = item.pieceIndex;
      calls[idCount] = call;
      actions[idCount] = call.action;
      conditions[idCount] = call.condition;
      leadingBits[idCount] = call.leadingBits;
      bands[idCount++] = call.band;
    }
  }

  /** The length is a power of two, so that a loop can mask an id and be spared a range check. */
  private void resize(int length) {
    items = Arrays.copyOf(items, length);
    indexOf = Arrays.copyOf(indexOf, length);
    calls = Arrays.copyOf(calls, length);
    actions = Arrays.copyOf(actions, length);
    conditions = Arrays.copyOf(conditions, length);
    leadingBits = Arrays.copyOf(leadingBits, length);
    bands = Arrays.copyOf(bands, length);
  }

  /** Lets go of the code that only a replaced machine had. No lineup may be left. */
  public void retain(List<Item> used) {
    byKey.values().retainAll(used.stream().map(item -> item.piece).collect(Collectors.toSet()));
    indices.clear();
    byKey.values().forEach(piece -> indices.set(piece.index));
    resize(0);
    idCount = 0;
    used.forEach(this::number);
  }
}
