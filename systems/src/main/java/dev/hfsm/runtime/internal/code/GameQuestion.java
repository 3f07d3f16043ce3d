package dev.hfsm.runtime.internal.code;

import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.BatchCondition;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.internal.Binding;
import dev.hfsm.runtime.internal.Context;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.RowList;

/** A call of the game's code that gives a number, or a bool as 0 or 1. */
final class GameQuestion implements Real {
  private final Crowd crowd;
  private final Binding binding;
  private final ArgumentList arguments;
  private final boolean repeated;

  /** Whether a row that is asked about must be woken for its next polled pass. */
  private final boolean wakes;

  GameQuestion(
      Crowd crowd, Binding binding, ArgumentList arguments, boolean repeated, boolean wakes) {
    this.crowd = crowd;
    this.binding = binding;
    this.arguments = arguments;
    this.repeated = repeated;
    this.wakes = wakes;
  }

  /** Returns the call as a condition that holds when its answer is the wanted one. */
  Check asCheck(boolean wanted) {
    if (binding instanceof Binding.OfBatchCondition batch) {
      return new InBatches(batch.condition(), wanted);
    }
    if (binding instanceof Binding.OfCondition plain && !repeated && arguments.isConstant()) {
      return new Direct(plain.condition(), wanted);
    }
    return row -> answers(row, wanted);
  }

  private boolean answers(int row, boolean wanted) {
    return (of(row) != 0) == wanted;
  }

  @Override
  public float of(int row) {
    keepAwake(row);
    arguments.load(crowd.context, row);
    int known = known(row);
    if (known != Answers.UNKNOWN) {
      return crowd.answers.value(known);
    }
    float answer = ask(row);
    remember(row, answer);
    return answer;
  }

  /** The game's answer can change at any time, without a write that we would see. */
  private void keepAwake(int row) {
    if (wakes) {
      crowd.table.sleep.wake(row);
    }
  }

  private int known(int row) {
    return repeated && crowd.context.selecting
        ? crowd.answers.find(row, arguments)
        : Answers.UNKNOWN;
  }

  private void remember(int row, float answer) {
    if (repeated && crowd.context.selecting) {
      crowd.answers.add(row, arguments, answer);
    }
  }

  private float ask(int row) {
    if (binding instanceof Binding.OfCondition condition) {
      return condition.condition().test(crowd.agent) ? 1 : 0;
    }
    if (binding instanceof Binding.OfMeasure measure) {
      return measure.measure().measure(crowd.agent);
    }
    if (binding instanceof Binding.OfBatchCondition batch) {
      return crowd.batch.test(batch.condition(), row) ? 1 : 0;
    }
    return ((Binding.OfStub) binding)
        .stub()
        .answer(crowd.table.entities.get(row), arguments.function, arguments.boxed());
  }

  /** The usual condition, with nothing between the loop and the game's code. */
  private final class Direct implements Check {
    private final Condition condition;
    private final boolean wanted;

    Direct(Condition condition, boolean wanted) {
      this.condition = condition;
      this.wanted = wanted;
    }

    @Override
    public boolean holds(int row) {
      return answers(row, wanted);
    }

    @Override
    public int filter(Crowd crowd, int[] rows, int from, int to) {
      Context context = crowd.context;
      Agent agent = crowd.agent;
      context.show(arguments);
      if (wakes) {
        crowd.table.sleep.awake.addAll(rows, from, to);
      }
      boolean noneFaulted = crowd.table.faulted.isEmpty();
      int end = from;
      for (int i = from; i < to; i++) {
        int row = rows[i];
        context.row = row;
        try {
          if ((noneFaulted || !crowd.table.faulted.contains(row))
              && condition.test(agent) == wanted) {
            end = Check.sort(rows, i, end, 1);
          }
        } catch (Throwable cause) {
          crowd.fault(row, cause);
        }
      }
      return end;
    }
  }

  /** Asks once for all candidates that have no answer yet. */
  private final class InBatches implements Check {
    private final BatchCondition condition;
    private final boolean wanted;
    private final RowList asked = new RowList();

    InBatches(BatchCondition condition, boolean wanted) {
      this.condition = condition;
      this.wanted = wanted;
    }

    @Override
    public boolean holds(int row) {
      return answers(row, wanted);
    }

    @Override
    public int filter(Crowd crowd, int[] rows, int from, int to) {
      asked.size = 0;
      for (int i = from; i < to; i++) {
        keepAwake(rows[i]);
        if (known(rows[i]) == Answers.UNKNOWN && !crowd.table.faulted.contains(rows[i])) {
          asked.add(rows[i]);
        }
      }
      crowd.context.show(arguments);
      crowd.batch.test(condition, asked);
      if (asked.size > 0 && crowd.batch.hasFailed()) {
        // No answer is not "no", or under a not it would move the whole crowd.
        return from;
      }
      int end = from;
      int position = 0;
      for (int i = from; i < to; i++) {
        int row = rows[i];
        boolean answer;
        if (position < asked.size && asked.rows[position] == row) {
          answer = crowd.batch.isAccepted(position++);
          remember(row, answer ? 1 : 0);
        } else {
          int known = known(row);
          answer = known != Answers.UNKNOWN && crowd.answers.value(known) != 0;
        }
        end = Check.sort(rows, i, end, answer == wanted ? 1 : 0);
      }
      return end;
    }
  }
}
