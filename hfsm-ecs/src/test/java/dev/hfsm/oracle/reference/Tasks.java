package dev.hfsm.oracle.reference;

import java.util.function.Predicate;

/** Starts and cancels an entity's tasks, and applies their answers. */
public final class Tasks {
  private final Interpreter entity;

  Tasks(Interpreter entity) {
    this.entity = entity;
  }

  void start(Context context) {
    Node state = context.state();
    Slot slot = entity.slot(state);
    slot.owesTask = false;
    if (state.task != null) {
      entity.requireMachine();
      slot.ticket = new Ticket(state.task);
      entity.game.startTask(entity, slot.ticket, context);
    }
  }

  void cancel(Node state) {
    Slot slot = entity.slot(state);
    Ticket ticket = slot.ticket;
    slot.ticket = null;
    slot.owesTask = false;
    if (ticket != null) {
      entity.count("cancelled task");
      entity.game.cancelTask(entity, ticket);
    }
  }

  /** Does their part of step 1. */
  void beginFrame() {
    for (Node state : entity.model.states) {
      Slot slot = entity.slot(state);
      Ticket ticket = slot.ticket;
      if (ticket != null && ticket.success != null) {
        entity.requireMachine();
        entity.count(slot.paused ? "answer while paused" : "answer");
        slot.ticket = null;
        entity.game.applyAnswer(entity, ticket);
        entity.outcomes.give(state, ticket.success);
      }
    }
    for (Node state : entity.activeStates(false)) {
      if (entity.slot(state).owesTask) {
        entity.count("task started again");
        start(Context.of(state));
      }
    }
  }

  /** Closes open tickets as a load does, so that their tasks start again. */
  public void forget(Predicate<Term> which) {
    for (Slot slot : entity.slots) {
      if (slot.ticket != null && which.test(slot.ticket.call)) {
        slot.ticket = null;
        slot.owesTask = true;
      }
    }
  }
}
