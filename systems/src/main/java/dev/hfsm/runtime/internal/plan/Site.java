package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.chart.internal.ValueType;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One use of the game's code. Each world binds its own code to it, by its index. */
public final class Site implements Node {
  /** The {@link #memo} of a call that no pass makes twice. */
  public static final int ONCE = -1;

  /** The {@link #memo} of a call whose answers are kept by the values of its arguments. */
  public static final int BY_ARGUMENTS = -2;

  /** In place of a packed argument: there is none. */
  public static final long NO_ARGUMENT = -1;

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

  /** Its first argument, packed, if all are constant. A text counts only by its type. */
  public final long leading;

  private int memo = BY_ARGUMENTS;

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
    leading =
        hasConstantArguments && types.length > 0
            ? isText(types[0]) ? pack(ValueType.STRING, 0) : pack(types[0], arguments[0].number)
            : NO_ARGUMENT;
  }

  public static boolean isText(ValueType type) {
    return type == ValueType.STRING || type == ValueType.OBJECT;
  }

  /** Puts the ordinal of an argument's type in the high half, and its bits in the low. */
  public static long pack(ValueType type, double value) {
    int bits = type == ValueType.FLOAT ? Float.floatToIntBits((float) value) : (int) value;
    return (long) type.ordinal() << Integer.SIZE | Integer.toUnsignedLong(bits);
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

  /** Returns whether asking takes no more than the call. */
  public boolean isDirect() {
    return isSimple && !isBatch && memo == ONCE;
  }

  /** Is called once, when all sites of the plan are known. */
  void keepAnswersIn(int place) {
    memo = place;
  }

  @Override
  public Reach reach() {
    return isBatch ? Reach.WORLD : Reach.CALLER;
  }

  @Override
  public Stream<Term> operands() {
    return Arrays.stream(arguments);
  }
}
