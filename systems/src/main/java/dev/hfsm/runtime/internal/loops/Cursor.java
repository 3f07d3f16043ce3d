package dev.hfsm.runtime.internal.loops;

import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.table.internal.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The row that a thread is at, and the part of an {@link Agent} that a game's inner loops read.
 * What changes often is no reference, because storing one costs a barrier of the collector.
 */
public abstract class Cursor implements Agent {
  /** As the row: no callback is running. */
  public static final int NOBODY = -1;

  /** As the row: batch code is running for the rows of the calling state. */
  public static final int BATCH = -2;

  /**
   * As the row: a callback is running for an entry of a {@link Lineup}. Most need little more than
   * the entity, so the cursor moves to the row only for one that does.
   */
  public static final int UNLOCATED = Integer.MAX_VALUE;

  private static final long NO_ARGUMENT = Site.NO_ARGUMENT;
  private static final ValueType[] TYPES = ValueType.values();

  public int row = NOBODY;

  /** The index of the page at hand in its table. */
  public int page;

  /** The rows of that page whose callbacks may still run. */
  public long live;

  /** The entities of the table at hand. */
  public int[] entities = {};

  /** The delta of every row that its lineup does not except, or NaN if each has its own. */
  public float sharedDelta;

  /** The seats of the block at hand whose callbacks may still run. */
  public final long[] open;

  /** Whether a condition has closed a seat of the block at hand. */
  public boolean anyLost;

  /** The seats whose quiz, or the slots whose fence, the loop at hand has found not to hold. */
  public final int[] misses;

  public int missCount;

  public final Findings findings;

  final Fences.Unsorted unsorted;

  /** The rows that the loop at hand reaches, or for which its condition holds. */
  long found;

  /** Whether the sign of an entry may tell of a delta of its own. If not, loops spare the test. */
  boolean anyOwnPace;

  /** The entry that is being visited. */
  long visited;

  /** Whether the entries at hand have an argument of their own, and that of this one, packed. */
  boolean argumentVaries;

  protected long ownArgument;

  /** Outside a lineup, the {@link #band()}. */
  long band;

  private final Pieces pieces;

  /** As {@link Site#pack} gives them. */
  private long[] arguments = new long[8];

  private String[] texts = new String[8];
  private int firstArgument;
  private int argumentCount;

  /** The two halves of the first shown argument, which is the one that most code reads. */
  int leadingType = (int) NO_ARGUMENT;

  private int leadingBits;

  protected Cursor(Pieces pieces, int seatsOfABlock) {
    this.pieces = pieces;
    open = new long[Rows.pagesFor(seatsOfABlock)];
    misses = new int[seatsOfABlock];
    findings = new Findings(seatsOfABlock);
    unsorted = new Fences.Unsorted(seatsOfABlock);
  }

  public final boolean isOpen(int seat) {
    return (open[Rows.page(seat)] & Rows.bit(seat)) != 0;
  }

  public final void setOpen(int seat, boolean value) {
    int word = Rows.page(seat);
    open[word] = value ? open[word] | Rows.bit(seat) : open[word] & ~Rows.bit(seat);
  }

  /**
   * Notes the question at hand as the one that a seat's quiz has failed, unless the seat is lost.
   */
  final void miss(long[] entries, int seat) {
    if (isOpen(seat)) {
      entries[seat] = visited | Long.MIN_VALUE;
      misses[missCount++] = seat;
    }
  }

  /** Ends a question that had the cursor located, and returns whether the seat is still open. */
  final boolean resumeVisit() {
    int seat = seat();
    endVisit();
    row = UNLOCATED;
    return isOpen(seat);
  }

  /** The mask changes no row, and tells the JIT that it is neither missing nor unlocated. */
  final void visitRow(int some) {
    row = some & (UNLOCATED >> 1);
  }

  /** Returns those of some rows that are still live. The loop at hand will not reach the others. */
  final long dropLost(long rows) {
    found &= live | ~rows;
    return rows & live;
  }

  /** It is read before the call, which may change the variable. */
  final void loadOwnArgument() {
    if (argumentVaries) {
      leadingType = (int) NO_ARGUMENT;
      ownArgument = visitedCall().ownArgumentOf(rowOf((int) visited));
    }
  }

  protected abstract int rowOf(int entity);

  protected final void forgetVisit() {
    visited = 0;
  }

  protected final Call visitedCall() {
    return pieces.calls[Lineup.callId(visited)];
  }

  /** Returns its id as an index into one of the arrays of {@link Pieces}. */
  private int visitedId(int length) {
    return (int) (visited >>> Integer.SIZE) & (length - 1);
  }

  @SuppressWarnings("NullAway") // The caller knows which kind of code it is.
  final Action visitedAction() {
    return pieces.actions[visitedId(pieces.actions.length)];
  }

  @SuppressWarnings("NullAway") // Likewise.
  final Condition visitedCondition() {
    return pieces.conditions[visitedId(pieces.conditions.length)];
  }

  /** Returns the band with which the measure that is about to run is compared. */
  final long band() {
    return row == UNLOCATED ? pieces.bands[visitedId(pieces.bands.length)] : band;
  }

  /**
   * Makes sure that the cursor is at the row of the running callback, with all that goes with it.
   */
  public final void locate() {
    if (row == UNLOCATED) {
      moveTo((int) visited, visitedCall());
    }
  }

  protected abstract void moveTo(int entity, Call call);

  /** Returns the seat of the row that it is at. */
  protected abstract int seat();

  /** Ends the visit of a seat whose row was looked up. */
  protected abstract void endVisit();

  /** Hears that the game's code threw for the row at hand. */
  public abstract void fail(Throwable cause);

  /** Returns the delta of the running callback. */
  protected abstract float ownDelta();

  protected final int row() {
    locate();
    return running();
  }

  protected final int running() {
    int at = row;
    if (at < 0) {
      throw expired();
    }
    return at;
  }

  public static IllegalStateException expired() {
    return new IllegalStateException(
        "An Agent or Batch is valid only during the call that got it. Keep the entity's id, and use Hfsm.");
  }

  @Override
  public final int entity() {
    int at = running();
    return at == UNLOCATED ? (int) visited : entities[at];
  }

  @Override
  public final float delta() {
    running();
    float shared = sharedDelta;
    return shared >= 0 && (!anyOwnPace || visited >= 0) ? shared : ownDelta();
  }

  public final void setArgument(int place, ValueType type, double value) {
    if (place >= arguments.length) {
      arguments = Arrays.copyOf(arguments, 2 * place);
      texts = Arrays.copyOf(texts, 2 * place);
    }
    arguments[place] = Site.pack(type, value);
  }

  public final void setArgument(int place, String text) {
    setArgument(place, ValueType.STRING, 0);
    texts[place] = text;
  }

  /** Makes some of the kept arguments those that the game's code reads. */
  public final void showArguments(int first, int count) {
    firstArgument = first;
    showArgument(count, count == 0 ? NO_ARGUMENT : arguments[first]);
  }

  /** Shows one packed argument or, if the count is 0, none. */
  public final void showArgument(int count, long packed) {
    argumentCount = count;
    leadingType = (int) (packed >>> Integer.SIZE);
    leadingBits = (int) packed;
  }

  private long argument(int position) {
    if (row == UNLOCATED) {
      return argumentVaries && position == 0
          ? ownArgument
          : visitedCall().site().constant(position);
    }
    if (position == 0) {
      return (long) leadingType << Integer.SIZE | Integer.toUnsignedLong(leadingBits);
    }
    return position > 0 && position < argumentCount
        ? arguments[firstArgument + position]
        : NO_ARGUMENT;
  }

  /** Returns the bits of a shown argument of any type. */
  public final int argumentBits(int position) {
    return (int) argument(position);
  }

  private int bits(int position, ValueType expected) {
    if (position == 0 && leadingType == expected.ordinal()) {
      return row == UNLOCATED
          ? pieces.leadingBits[visitedId(pieces.leadingBits.length)]
          : leadingBits;
    }
    long argument = argument(position);
    if ((int) (argument >>> Integer.SIZE) != expected.ordinal()) {
      throw noSuchArgument(position, expected);
    }
    return (int) argument;
  }

  private IllegalArgumentException noSuchArgument(int position, ValueType expected) {
    locate();
    return new IllegalArgumentException(
        "There is no "
            + expected
            + " argument at position "
            + position
            + "; this call has "
            + IntStream.range(0, argumentCount).mapToObj(this::typeAt).toList()
            + ". Declare each as a Parameter where the name is bound.");
  }

  private ValueType typeAt(int position) {
    return TYPES[(int) (argument(position) >>> Integer.SIZE)];
  }

  /** Returns the shown arguments as a stub takes them. */
  public final List<Object> boxedArguments() {
    locate();
    return IntStream.range(0, argumentCount)
        .<Object>mapToObj(
            position ->
                switch (typeAt(position)) {
                  case FLOAT -> floatArgument(position);
                  case INT, ENTITY -> argumentBits(position);
                  case BOOL -> boolArgument(position);
                  case STRING, OBJECT -> stringArgument(position);
                })
        .toList();
  }

  @Override
  public final float floatArgument(int position) {
    return Float.intBitsToFloat(bits(position, ValueType.FLOAT));
  }

  @Override
  public final int intArgument(int position) {
    return bits(position, ValueType.INT);
  }

  @Override
  public final boolean boolArgument(int position) {
    return bits(position, ValueType.BOOL) != 0;
  }

  @Override
  public final String stringArgument(int position) {
    locate();
    bits(position, ValueType.STRING);
    return texts[firstArgument + position];
  }

  @Override
  public final int entityArgument(int position) {
    return bits(position, ValueType.ENTITY);
  }
}
