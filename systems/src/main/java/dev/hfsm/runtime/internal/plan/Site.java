package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.ValueType;
import java.util.Arrays;
import java.util.stream.Stream;

/** One use of the game's code. Each world binds its own code to it, by its index. */
public final class Site implements Node {
  /** The {@link #memo} of a call that no pass makes twice. */
  public static final int ONCE = -1;

  /** The {@link #memo} of a call whose answers are kept by the values of its arguments. */
  public static final int BY_ARGUMENTS = -2;

  public final int index;
  public final Invocation invocation;
  public final StateNode state;

  /** For a behaviour, the name of the method to call; else empty. */
  public final String method;

  public final Term[] arguments;
  public final ValueType[] types;
  public final boolean hasConstantArguments;

  /** Where its arguments are kept: behind those of the calls whose argument it is. */
  public final int offset;

  /** Whether it is bound to batch code. */
  public final boolean isBatch;

  private int memo = BY_ARGUMENTS;

  Site(
      int index,
      Invocation invocation,
      StateNode state,
      String method,
      Term[] arguments,
      int offset,
      boolean isBatch) {
    this.index = index;
    this.invocation = invocation;
    this.state = state;
    this.method = method;
    this.arguments = arguments;
    this.offset = offset;
    this.isBatch = isBatch;
    types = invocation.arguments().stream().map(Expr::type).toArray(ValueType[]::new);
    hasConstantArguments = Arrays.stream(arguments).allMatch(Term::isConstant);
  }

  /** Returns how a pass keeps its answers: as one of the two constants, or in masks of a number. */
  public int memo() {
    return memo;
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
