package dev.hfsm.runtime.internal.code;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.runtime.internal.Context;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The arguments of one use of the game's code, and their values for the row at hand. */
public final class ArgumentList {
  /** For callbacks that take none. */
  public static final ArgumentList NONE = new ArgumentList("", new ValueType[0]);

  final String function;

  /** A float as its bits, a bool as 0 or 1. */
  final int[] bits;

  final String[] texts;

  private final ValueType[] types;

  /** Each works out an argument that is not constant. */
  private Step[] loaders = {};

  private ArgumentList(String function, ValueType[] types) {
    this.function = function;
    this.types = types;
    bits = new int[types.length];
    texts = new String[types.length];
    Arrays.fill(texts, "");
  }

  static ArgumentList of(Invocation invocation, Expressions compiler) {
    List<Expr> given = invocation.arguments();
    ArgumentList list =
        new ArgumentList(
            invocation.name(), given.stream().map(Expr::type).toArray(ValueType[]::new));
    List<Step> varying = new ArrayList<>();
    for (int position = 0; position < given.size(); position++) {
      Step loader = list.loader(position, given.get(position), compiler);
      if (Expressions.isConstant(given.get(position))) {
        loader.run(0);
      } else {
        varying.add(loader);
      }
    }
    list.loaders = varying.toArray(Step[]::new);
    return list;
  }

  private Step loader(int position, Expr argument, Expressions compiler) {
    return switch (argument.type()) {
      case FLOAT -> {
        Real value = compiler.real(argument);
        yield row -> bits[position] = Float.floatToIntBits(value.of(row));
      }
      case INT, ENTITY -> {
        Whole value = compiler.whole(argument);
        yield row -> bits[position] = value.of(row);
      }
      case BOOL -> {
        Check value = compiler.check(argument);
        yield row -> bits[position] = value.holds(row) ? 1 : 0;
      }
      case STRING, OBJECT -> {
        IntFunction<@Nullable Object> value = compiler.boxed(argument);
        yield row -> texts[position] = String.valueOf(value.apply(row));
      }
    };
  }

  boolean isConstant() {
    return loaders.length == 0;
  }

  /** Works the values out, and makes them those that the game's code sees. */
  void load(Context context, int row) {
    Step.runEach(loaders, row);
    context.row = row;
    context.show(this);
  }

  List<Object> boxed() {
    return IntStream.range(0, types.length)
        .<Object>mapToObj(
            position ->
                switch (types[position]) {
                  case FLOAT -> Float.intBitsToFloat(bits[position]);
                  case INT, ENTITY -> bits[position];
                  case BOOL -> bits[position] != 0;
                  case STRING, OBJECT -> texts[position];
                })
        .toList();
  }

  /** Returns an argument's bits, if it is of the type that the caller expects. */
  public int bits(int position, ValueType expected) {
    if (position < 0 || position >= types.length || types[position] != expected) {
      throw new IllegalArgumentException(
          "There is no "
              + expected
              + " argument at position "
              + position
              + "; this call has "
              + Arrays.toString(types)
              + ". Declare each as a Parameter where the name is bound.");
    }
    return bits[position];
  }

  public String text(int position) {
    bits(position, ValueType.STRING);
    return texts[position];
  }
}
