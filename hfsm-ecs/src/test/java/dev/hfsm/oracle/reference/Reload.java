package dev.hfsm.oracle.reference;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Changes a machine under its entities. Of the states, only children of the root without children
 * of their own may come and go, and the variables must stay.
 */
final class Reload {
  private static final Change PLAIN = Change.request("goTo", null, null, null, null);

  private final Model model;
  private final List<Interpreter> entities;

  /** Whether the entities come from a save into a new world, which runs no exit hooks. */
  private final boolean loading;

  Reload(Model model, List<Interpreter> entities, boolean loading) {
    this.loading = loading;
    this.model = model;
    this.entities = entities;
  }

  void to(Map<?, ?> file) {
    Model next = new Model(file);
    List<Node> gone = model.root.children.stream().filter(s -> !next.has(s.name)).toList();
    List<Node> otherTask = new ArrayList<>();
    for (Node state : model.states) {
      if (!gone.contains(state) && !Objects.equals(state.task, next.state(state.name).task)) {
        otherTask.add(state);
      }
    }
    Collections.reverse(otherTask);
    for (Interpreter entity : entities) {
      entity.guard(() -> gone.forEach(state -> drop(entity, state)));
      if (!loading) {
        entity.deferred.settle();
      }
      entity.guard(() -> otherTask.forEach(state -> replaceTask(entity, state)));
    }
    model.read(file);
    for (Interpreter entity : entities) {
      entity.passes.relink();
      if (loading) {
        entity.components.present().clear();
      }
      entity.components.present().removeIf(name -> !isNamed(name));
      entity.activeStates(false).stream().filter(entity::isAlive).forEach(entity.components::add);
      if (entity.isRunning() && entity.slot(model.root).current == null) {
        entity.count("reload enters");
        entity.guard(() -> entity.changes.enterAnew(model.root));
      }
      entity.deferred.settle();
    }
  }

  private boolean isNamed(String component) {
    return model.states.stream().anyMatch(state -> state.components.contains(component));
  }

  private void drop(Interpreter entity, Node state) {
    Slot fsm = entity.slot(model.root);
    Node remembered = fsm.remembered;
    if (fsm.current == state || fsm.stack.remove(state)) {
      // Nothing runs for a state that has been exited manually.
      entity.slot(state).exitedManually |= loading;
      entity.stopping = true;
      entity.changes.exitPaused(state, PLAIN, "ENDED", null);
      entity.stopping = false;
    }
    fsm.current = fsm.current == state ? null : fsm.current;
    fsm.remembered = remembered == state ? null : remembered;
    entity.slot(state).isExit = false;
  }

  private static void replaceTask(Interpreter entity, Node state) {
    Slot slot = entity.slot(state);
    boolean answered = state.task != null && slot.ticket == null && !slot.owesTask;
    if (slot.isEntered() && !answered) {
      entity.tasks.cancel(state);
      slot.owesTask = true;
    }
  }
}
