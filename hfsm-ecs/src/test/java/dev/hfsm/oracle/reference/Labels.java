package dev.hfsm.oracle.reference;

import java.util.List;

/** Runs an entity's labels. */
final class Labels {
  private final Interpreter entity;

  Labels(Interpreter entity) {
    this.entity = entity;
  }

  void start(Node state, String label) {
    Slot slot = entity.slot(state);
    slot.label = state.labels.getOrDefault(label, List.of());
    slot.labelStep = 0;
    slot.waiting = false;
  }

  /** Runs a state's label until a step ends its turn. */
  void takeTurn(Node state) {
    Slot slot = entity.slot(state);
    if (slot.waiting && !Evaluator.reached(slot.timer - slot.waitStart, slot.waitLength)) {
      return;
    }
    slot.waiting = false;
    Context context = Context.of(state);
    while (slot.labelStep < slot.label.size()) {
      Term step = slot.label.get(slot.labelStep);
      entity.requireMachine();
      boolean request = step.form() == Term.Form.CALL && Actions.REQUESTS.contains(step.name());
      if ((request && entity.deferred.holdsRequest())
          || (step.calls("waitUntil") && !entity.evaluator.holds(step.arg(0), context, false))) {
        return;
      }
      slot.labelStep++;
      entity.count(step.name() + " in a label");
      if (step.calls("wait")) {
        slot.waiting = true;
        slot.waitStart = slot.timer;
        slot.waitLength = entity.evaluator.number(step.arg(0), context);
      } else if (!step.calls("waitUntil")) {
        entity.actions.run(step, context, null);
      }
      if (request || slot.waiting || step.calls("pushQueued") || step.calls("label")) {
        return;
      }
    }
  }
}
