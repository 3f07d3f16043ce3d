package dev.hfsm.oracle.reference;

/** Whether an entity's states have finished, succeeded or failed. */
final class Outcomes {
  private final Interpreter entity;

  Outcomes(Interpreter entity) {
    this.entity = entity;
  }

  /** Gives a state an outcome, unless it has one or has been left. */
  void give(Node state, boolean success) {
    if (state != null && entity.slot(state).isEntered() && entity.slot(state).outcome == null) {
      entity.slot(state).outcome = success;
    }
  }

  /** Returns true for success, false for failure and null for neither. */
  Boolean of(Node state) {
    Slot slot = entity.slot(state);
    if (slot.outcome != null) {
      return slot.outcome;
    }
    if (holds("failWhen", state.failWhen, state)) {
      return false;
    }
    if (holds("succeedWhen", state.succeedWhen, state)) {
      return true;
    }
    if (!state.parallel || slot.exitedManually) {
      return null;
    }
    Boolean all = true;
    for (Node region : state.children) {
      Boolean outcome = entity.isActive(region) ? of(region) : null;
      if (outcome == null) {
        all = null;
      } else if (!outcome) {
        return false;
      }
    }
    return all;
  }

  private boolean holds(String key, Term condition, Node state) {
    boolean holds = condition != null && entity.evaluator.holds(condition, Context.of(state), true);
    if (holds) {
      entity.count(key + " holds");
    }
    return holds;
  }

  boolean isFinished(Node state) {
    Slot slot = entity.slot(state);
    return !slot.exitedManually
        && (state.parallel
            ? state.children.stream()
                .allMatch(region -> entity.slot(region).isEntered() && isFinished(region))
            : slot.finished);
  }

  boolean hasReached(Node exit) {
    Slot fsm = entity.slot(exit.parent);
    return entity.isAlive(exit.parent) && fsm.finished && fsm.reached == exit;
  }
}
