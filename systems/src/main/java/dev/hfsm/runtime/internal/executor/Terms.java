package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.plan.Arithmetic;
import dev.hfsm.runtime.internal.plan.Term;
import dev.hfsm.table.internal.Activations;
import dev.hfsm.table.internal.Dice;
import dev.hfsm.table.internal.FloatValues;
import dev.hfsm.table.internal.IntValues;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates terms, for the row that an executor is at. What the game's code throws passes through.
 */
public final class Terms {
  private Terms() {}

  public static double number(Executor x, Term term, int row) {
    // The commonest terms come first, in a method that is small enough to be inlined.
    if (term.kind == Term.Kind.FLOAT) {
      return ((FloatValues) x.table.values[term.index]).real(row);
    }
    return term.kind == Term.Kind.CONSTANT ? term.number : compute(x, term, row);
  }

  private static double compute(Executor x, Term term, int row) {
    Table table = x.table;
    return switch (term.kind) {
      case CONSTANT, FLOAT -> number(x, term, row);
      case INT -> ((IntValues) table.values[term.index]).whole(row);
      case ENTITY -> entity(x, term, row);
      case FIELD ->
          term.number != 0
              ? (double) table.values[term.index].real(row)
              : (double) table.values[term.index].whole(row);
      case ARITHMETIC ->
          Arithmetic.at(term.index)
              .apply(number(x, term.left(), row), number(x, term.right(), row));
      case TRUTH -> Tests.holds(x, term.test(), row) ? 1 : 0;
      case UPDATES -> slot(x, term).updates.get(row);
      case PHYSICS_UPDATES -> slot(x, term).physicsUpdates.get(row);
      case PAYLOAD -> x.cargo.payload(row);
      case SINCE -> since(x, term, row);
      case DRAW ->
          table.dice.between(
              row, (float) number(x, term.left(), row), (float) number(x, term.right(), row));
      case DRAWN_WAIT -> drawnWait(x, term, row);
      case MEASURE -> Questions.measure(x, term.site(), row);
      case OBJECT -> throw new IllegalArgumentException("An object is no number.");
    };
  }

  public static @Nullable Object object(Executor x, Term term, int row) {
    return term.isConstant() ? term.object : x.table.values[term.index].boxed(row);
  }

  private static Activations slot(Executor x, Term term) {
    return x.paths.activations(term.index);
  }

  /** A row that refers to an entity stays awake, since its deletion writes nothing here. */
  private static int entity(Executor x, Term term, int row) {
    int entity = x.table.values[term.index].whole(row);
    if (entity != EntityVar.NONE) {
      x.pass.restless |= Rows.bit(row);
    }
    return entity;
  }

  /** Unless it is only compared with a constant, a time that grows keeps its row awake. */
  private static float since(Executor x, Term term, int row) {
    StateNode state = x.plan.chart.states[term.index];
    if (x.table.stacks.isEntered(row, state)) {
      return 0;
    }
    float seconds = (float) (x.table.clocks.now(row) - x.paths.exitedAt(state).get(row));
    if (Double.isNaN(term.number) && Float.isFinite(seconds)) {
      x.pass.restless |= Rows.bit(row);
    }
    return seconds;
  }

  private static float drawnWait(Executor x, Term term, int row) {
    float least = (float) number(x, term.left(), row);
    float unit = Dice.unit(slot(x, term).luck.get(row), (long) term.number);
    return least + unit * ((float) number(x, term.right(), row) - least);
  }
}
