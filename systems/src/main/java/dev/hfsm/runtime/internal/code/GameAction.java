package dev.hfsm.runtime.internal.code;

import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.internal.Context;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.RowList;

/** A call of the game's code for one entity at a time. */
record GameAction(Context context, Agent agent, Action action, ArgumentList arguments)
    implements Step {
  @Override
  public void run(int row) {
    arguments.load(context, row);
    action.run(agent);
  }

  @Override
  public void runAll(Crowd crowd, RowList list) {
    if (!arguments.isConstant()) {
      Step.super.runAll(crowd, list);
      return;
    }
    context.show(arguments);
    int done = 0;
    while (done < list.size) {
      try {
        runFrom(list.rows, done, list.size);
        return;
      } catch (Throwable cause) {
        int row = context.row;
        crowd.fault(row, cause);
        while (list.rows[done] != row) {
          done++;
        }
        done++;
      }
    }
  }

  /** Most of a quiet frame is spent here, so the loop holds nothing but the call. */
  private void runFrom(int[] rows, int from, int to) {
    Context calling = context;
    Action code = action;
    Agent view = agent;
    for (int i = from; i < to; i++) {
      calling.row = rows[i];
      code.run(view);
    }
  }
}
