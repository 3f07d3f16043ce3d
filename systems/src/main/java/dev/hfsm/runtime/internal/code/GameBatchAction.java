package dev.hfsm.runtime.internal.code;

import dev.hfsm.runtime.BatchAction;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.RowList;

/** A call of the game's code for all the entities at hand. */
record GameBatchAction(Crowd crowd, BatchAction action, ArgumentList arguments) implements Step {
  @Override
  public void run(int row) {
    crowd.context.show(arguments);
    crowd.batch.run(action, row);
  }

  @Override
  public void sweep(Crowd crowd, RowList list) {
    // An earlier action may have removed an entity, which batch code could then not ask about.
    list.removeAll(crowd.table.leaving);
    if (list.size > 0) {
      crowd.context.show(arguments);
      crowd.batch.run(action, list);
    }
  }
}
