package dev.hfsm.runtime.internal;

import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.runtime.Arguments;
import dev.hfsm.table.internal.IntColumn;

/** What agents and batches have in common. */
abstract class CallView implements Arguments {
  final Crowd crowd;
  final Context context;
  final IntColumn entities;

  CallView(Crowd crowd) {
    this.crowd = crowd;
    this.context = crowd.context;
    this.entities = crowd.table.entities;
  }

  @Override
  public final float floatArgument(int position) {
    return Float.intBitsToFloat(context.arguments().bits(position, ValueType.FLOAT));
  }

  @Override
  public final int intArgument(int position) {
    return context.arguments().bits(position, ValueType.INT);
  }

  @Override
  public final boolean boolArgument(int position) {
    return context.arguments().bits(position, ValueType.BOOL) != 0;
  }

  @Override
  public final String stringArgument(int position) {
    return context.arguments().text(position);
  }

  @Override
  public final int entityArgument(int position) {
    return context.arguments().bits(position, ValueType.ENTITY);
  }

  static IllegalStateException expired() {
    return new IllegalStateException(
        "An Agent or Batch is valid only during the call that got it. Keep the entity's id, and use Hfsm.");
  }
}
