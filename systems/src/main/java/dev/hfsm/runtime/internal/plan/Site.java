package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.chart.internal.ValueType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One use of the game's code. Each world binds its own code to it, by its index. */
public final class Site implements Node {
  /** The {@link #memo} of a call that no pass makes twice. */
  public static final int ONCE = -1;

  /** The {@link #memo} of a call whose answers are kept by the values of its arguments. */
  public static final int BY_ARGUMENTS = -2;

  /** In place of a packed argument: there is none. */
  public static final long NO_ARGUMENT = -1;

  private static final int FLOAT_TYPE = ValueType.FLOAT.ordinal();

  public final int index;
  public final Invocation invocation;
  public final StateNode state;

  /** The transition that it stands in, if any. */
  public final @Nullable TransitionNode transition;

  /** For a behaviour, the name of the method to call; else empty. */
  public final String method;

  public final Term[] arguments;
  public final ValueType[] types;
  public final boolean hasConstantArguments;

  /** Where its arguments are kept: behind those of the calls whose argument it is. */
  public final int offset;

  /** Whether it is bound to batch code. */
  public final boolean isBatch;

  /** Whether it has at most one argument, and that is a constant other than text. */
  public final boolean isSimple;

  /** Whether its one argument is a {@code float} or {@code int} variable, as it stands. */
  public final boolean hasOwnArgument;

  /** Its {@link #constant} at position 0. */
  public final long leading;

  /** Its arguments, packed, if all are constant; else none. */
  private final long[] constants;

  private int memo = BY_ARGUMENTS;
  private boolean direct;
  private boolean hasBand;
  private long band;
  private int decided = ChartSpec.NONE;

  Site(
      int index,
      Invocation invocation,
      Place place,
      String method,
      Term[] arguments,
      int offset,
      boolean isBatch) {
    this.index = index;
    this.invocation = invocation;
    state = place.state();
    transition = place.transition();
    this.method = method;
    this.arguments = arguments;
    this.offset = offset;
    this.isBatch = isBatch;
    types = invocation.arguments().stream().map(Expr::type).toArray(ValueType[]::new);
    hasConstantArguments = Arrays.stream(arguments).allMatch(Term::isConstant);
    isSimple =
        types.length == 0 || (types.length == 1 && hasConstantArguments && !isText(types[0]));
    hasOwnArgument =
        types.length == 1
            && ((types[0] == ValueType.FLOAT && arguments[0].kind == Term.Kind.FLOAT)
                || (types[0] == ValueType.INT && arguments[0].kind == Term.Kind.INT));
    constants = new long[hasConstantArguments ? types.length : 0];
    Arrays.setAll(
        constants,
        at ->
            isText(types[at]) ? pack(ValueType.STRING, 0) : pack(types[at], arguments[at].number));
    leading = constant(0);
  }

  /** Returns a packed argument, if all are constant. A text counts only by its type. */
  public long constant(int position) {
    return position >= 0 && position < constants.length ? constants[position] : NO_ARGUMENT;
  }

  public static boolean isText(ValueType type) {
    return type == ValueType.STRING || type == ValueType.OBJECT;
  }

  /** Puts the ordinal of an argument's type in the high half, and its bits in the low. */
  public static long pack(ValueType type, double value) {
    return type == ValueType.FLOAT ? pack((float) value) : pack(type.ordinal(), (int) value);
  }

  public static long pack(float value) {
    return pack(FLOAT_TYPE, Float.floatToIntBits(value));
  }

  private static long pack(int type, int bits) {
    return (long) type << Integer.SIZE | Integer.toUnsignedLong(bits);
  }

  /** Returns how a pass keeps its answers: as one of the two constants, or in masks of a number. */
  public int memo() {
    return memo;
  }

  /** Returns the ordinal of the type of {@link #leading}, or -1. */
  public int leadingType() {
    return (int) (leading >>> Integer.SIZE);
  }

  /** Returns whether the call is the same for every entity, and takes one at a time. */
  public boolean isFixed() {
    return hasConstantArguments && !isBatch;
  }

  /** Returns whether a lineup can make the call, knowing no more than the entity. */
  public boolean fitsALineup() {
    return !isBatch && (hasConstantArguments || hasOwnArgument);
  }

  /** Returns whether asking takes no more than the call. */
  public boolean isDirect() {
    return direct;
  }

  /**
   * Returns the transition that a pass chooses at once if it asks this and gets the answer that the
   * transition wants, or {@link ChartSpec#NONE} if more comes between.
   */
  public int decided() {
    return decided;
  }

  /**
   * Returns whether it is a measure whose value only counts as being in its {@link #band} or not.
   * It is then asked like a condition.
   */
  public boolean isCompared() {
    return hasBand && memo == ONCE;
  }

  public long band() {
    return band;
  }

  void compareWith(long some) {
    hasBand = true;
    band = some;
  }

  void decide(int chosen) {
    decided = chosen;
  }

  /** Is called once, when all sites of the plan are known. */
  void keepAnswersIn(int place) {
    memo = place;
    direct = isSimple && !isBatch && memo == ONCE;
  }

  @Override
  public Reach reach() {
    return isBatch ? Reach.WORLD : Reach.CALLER;
  }

  @Override
  public List<Term> operands() {
    return List.of(arguments);
  }
}
