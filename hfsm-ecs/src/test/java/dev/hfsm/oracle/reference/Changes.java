package dev.hfsm.oracle.reference;

import java.util.Deque;
import java.util.List;

/** Enters, exits, pauses and resumes an entity's states. */
final class Changes {
  private final Interpreter entity;

  Changes(Interpreter entity) {
    this.entity = entity;
  }

  /** Returns why a state cannot be entered from a scope, or null if it can. */
  String obstacle(Node scope, Node target, boolean push) {
    Slot fsm = entity.slot(scope);
    Node child = scope.childToward(target);
    if (fsm.current != null && fsm.current.keys.list("blocks").contains(child.name)) {
      return "BLOCKED";
    }
    return push && (fsm.current == child || fsm.stack.contains(child)) ? "ON_STACK" : null;
  }

  void take(Change change) {
    entity.requireMachine();
    if (change.kind().equals("finish")) {
      finish(change.scope(), change, change.arc().keys.flag("succeeds"));
      return;
    }
    if (change.target() == null) {
      pop(change);
      return;
    }
    Slot fsm = entity.slot(change.scope());
    Node from = fsm.current;
    Node left = innermost(change.scope());
    Node child = change.scope().childToward(change.target());
    if (!change.kind().equals("push")) {
      exitCurrent(change.scope(), change, "ENDED", change.target());
      boolean clear = change.arc() != null && change.arc().keys.flag("clear");
      while (clear ? !fsm.stack.isEmpty() : fsm.stack.contains(child)) {
        exitPaused(fsm.stack.pop(), change, "ENDED", change.target());
      }
    } else if (from != null) {
      pause(from, change);
      fsm.stack.push(from);
      fsm.current = null;
    }
    act(change, change.kind().equals("push") ? "PUSHED" : "ENDED", change.target());
    transited(from, child, change.scope(), change.arc());
    enterChild(child, change, left, false);
  }

  private void pop(Change change) {
    Slot fsm = entity.slot(change.scope());
    Node from = fsm.current;
    Node left = innermost(change.scope());
    Node beneath = fsm.stack.peek();
    String cause = change.kind().equals("end") ? "ENDED" : "POPPED";
    exitCurrent(change.scope(), change, cause, beneath);
    act(change, cause, beneath);
    if (beneath == null) {
      conclude(change.scope(), null, true);
      finished(change.scope(), from, change, change.arc());
    } else {
      transited(from, beneath, change.scope(), change.arc());
      fsm.current = fsm.stack.pop();
      resume(beneath, change, cause, left);
    }
  }

  private Node innermost(Node state) {
    List<Node> inside = entity.inside(state);
    return inside.isEmpty() ? state : innermost(inside.get(0));
  }

  private void act(Change change, String cause, Node other) {
    Arc arc = change.arc();
    if (arc != null) {
      Signal signal = change.signal();
      entity.actions.run(
          arc.actions,
          new Context(
              change.source(), arc, cause, other, signal.payload(), signal.message(), true));
    }
  }

  /** Exits what is inside a state, and finishes its FSM. */
  void finish(Node state, Change change, boolean success) {
    Node from = entity.slot(state).current;
    exitInside(state, change, "ENDED", null);
    conclude(state, null, success);
    finished(state, from, change, change.arc());
  }

  private void conclude(Node state, Node exit, boolean success) {
    Slot fsm = entity.slot(state);
    fsm.remembered = null;
    fsm.finished = true;
    fsm.reached = exit;
    entity.outcomes.give(state, success);
  }

  private void finished(Node state, Node from, Change change, Arc arc) {
    transited(from, null, state, arc);
    if (state.parent == null) {
      entity.requests.stop(change);
    }
  }

  private void enterChild(Node child, Change change, Node from, boolean deep) {
    Slot fsm = entity.slot(child.parent);
    entity.requireMachine();
    fsm.current = child;
    fsm.outcome = fsm.finished ? null : fsm.outcome;
    fsm.finished = false;
    if (entity.slot(child).isExit) {
      arrive(child, change, from);
      entity.requireMachine();
      exitInside(child.parent, change, "ENDED", from);
      conclude(child.parent, child, !child.keys.flag("fails"));
      finished(child.parent, child, change, null);
    } else {
      enter(child, change, from, deep);
    }
  }

  /** Enters a state and what lies within it; {@code deep} is an ancestor's deep history. */
  void enter(Node state, Change change, Node from, boolean deep) {
    arrive(state, change, from);
    entity.tasks.start(change.context(state, cause(change), from));
    Node target = change.target();
    boolean onTheWay = state != target && state.contains(target);
    String history = deep ? "deep" : onTheWay ? "none" : state.keys.text("history", "none");
    if (state == target && change.history() != null) {
      history = change.history();
    }
    enterInside(state, change, from, history);
  }

  private void enterInside(Node state, Change change, Node from, String history) {
    Node target = change.target();
    boolean onTheWay = state != target && state.contains(target);
    if (state.parallel) {
      for (Node region : state.children) {
        enter(region, change, from, history.equals("deep"));
      }
    } else if (!state.children.isEmpty()) {
      Node remembered = history.equals("none") ? null : entity.slot(state).remembered;
      Node child =
          onTheWay ? state.childToward(target) : remembered != null ? remembered : select(state);
      transited(null, child, state, null);
      enterChild(child, change, from, history.equals("deep"));
    } else if (state.type.equals("choice")) {
      entity.deferred.decide(state);
    }
  }

  private void arrive(Node state, Change change, Node from) {
    Slot slot = entity.slot(state);
    entity.requireMachine();
    entity.crowd.tally.countAll(state.settings);
    slot.outcome = null;
    slot.active = true;
    slot.exitedManually = false;
    slot.finished = false;
    slot.timer = change.overshoot();
    slot.updates = 0;
    slot.physicsUpdates = 0;
    if (waitsAtRandom(state.own) || (state.parent != null && waitsAtRandom(state.parent.any))) {
      slot.luck = entity.dice.draw();
    }
    reset(state);
    boolean named = state == change.target() && change.label() != null;
    entity.labels.start(state, named ? change.label() : "default");
    animate(state);
    // A state whose enter hook never begins gets no exit hook.
    slot.active = !entity.removed;
    entity.requireMachine();
    entity.components.add(state);
    entity.actions.hook("enter", change.context(state, cause(change), from));
    entity.announce(Hearing.ENTERED, state.path);
  }

  private static String cause(Change change) {
    return change.kind().equals("push") ? "PUSHED" : "BEGAN";
  }

  /** Enters the child of an FSM that has lost its current one to a reload. */
  void enterAnew(Node state) {
    Node child = select(state);
    take(Change.request("goTo", state, child, null, null));
  }

  private static boolean waitsAtRandom(List<Arc> list) {
    return list.stream().anyMatch(arc -> !arc.randomWaits.isEmpty());
  }

  private void reset(Node state) {
    boolean root = state.parent == null;
    if (!root
        && (entity.model.forceResetVariables
            || !state.keys.text("resetVariables", "").equals("false"))) {
      entity.variables.reset(state);
    }
    if (!root && (entity.model.forceResetNested || state.keys.flag("resetNested"))) {
      entity.forgetDesignations(state);
      state.children.forEach(entity.variables::reset);
    }
  }

  private Node select(Node state) {
    String select = state.keys.text("select", "entry");
    Node chosen = entity.slot(state).entry;
    entity.requireMachine();
    if (select.equals("entry")) {
      return chosen;
    }
    double[] sums = new double[state.children.size()];
    double total = 0;
    float best = 0;
    for (int i = 0; i < sums.length; i++) {
      Node child = state.children.get(i);
      float weight = weight(child);
      total += weight > 0 ? weight : 0;
      sums[i] = total;
      if (weight > best) {
        best = weight;
        chosen = child;
      }
    }
    if (select.equals("best") || total == 0) {
      return chosen;
    }
    double mark = Dice.unit(entity.dice.draw()) * total;
    int position = 0;
    while (!(sums[position] > mark || sums[position] == total)) {
      position++;
    }
    return state.children.get(position);
  }

  private float weight(Node child) {
    Object weight =
        child.weight == null ? 1 : entity.evaluator.value(child.weight, Context.of(child.parent));
    if (weight instanceof Boolean truth) {
      entity.count("bool weight");
      return truth ? 1 : 0;
    }
    return ((Number) weight).floatValue();
  }

  void exit(Node state, Change change, String cause, Node other) {
    Slot slot = entity.slot(state);
    if (slot.isEntered()) {
      slot.active = true;
      leave(state, change, cause, other);
    }
    slot.active = false;
    slot.paused = false;
    entity.passes.dropHeldOf(state);
    if (state.isInFsm()) {
      entity.slot(state.parent).remembered = state;
    }
  }

  /** Exits a paused state, which counts as active in its exit hooks though it is not resumed. */
  void exitPaused(Node state, Change change, String cause, Node other) {
    activate(state);
    exit(state, change, cause, other);
  }

  private void activate(Node state) {
    Slot slot = entity.slot(state);
    slot.active |= slot.paused;
    if (slot.isEntered()) {
      entity.components.add(state);
    }
    entity.inside(state).forEach(this::activate);
  }

  /** Does what an exit and a manual exit have in common. */
  void leave(Node state, Change change, String cause, Node other) {
    exitInside(state, change, cause, other);
    entity.slot(state).lastExit = entity.clock;
    entity.exiting = true;
    entity.tasks.cancel(state);
    entity.actions.hook("exit", change.context(state, cause, other));
    entity.announce(Hearing.EXITED, state.path);
    entity.exiting = false;
  }

  private void exitInside(Node state, Change change, String cause, Node other) {
    for (int i = state.children.size() - 1; state.parallel && i >= 0; i--) {
      Slot region = entity.slot(state.children.get(i));
      if (region.active || region.paused) {
        exit(state.children.get(i), change, cause, other);
      }
    }
    exitCurrent(state, change, cause, other);
    Deque<Node> stack = entity.slot(state).stack;
    while (!stack.isEmpty()) {
      exitPaused(stack.pop(), change, cause, other);
    }
  }

  private void exitCurrent(Node state, Change change, String cause, Node other) {
    Slot fsm = entity.slot(state);
    if (fsm.current != null) {
      exit(fsm.current, change, cause, other);
      fsm.current = null;
    }
  }

  private void pause(Node state, Change change) {
    List<Node> inside = entity.inside(state);
    for (int i = inside.size() - 1; i >= 0; i--) {
      pause(inside.get(i), change);
    }
    Slot slot = entity.slot(state);
    if (!slot.exitedManually) {
      entity.actions.hook("pause", change.context(state, "PUSHED", change.target()));
      entity.announce(Hearing.PAUSED, state.path);
    }
    slot.active = false;
    slot.paused = true;
  }

  private void resume(Node state, Change change, String cause, Node from) {
    Slot slot = entity.slot(state);
    slot.active = true;
    slot.paused = false;
    if (!slot.exitedManually) {
      animate(state);
      entity.components.add(state);
      entity.actions.hook("resume", change.context(state, cause, from));
      entity.announce(Hearing.RESUMED, state.path);
    }
    if (state.keys.text("onResume", "").equals("restart")
        && !slot.exitedManually
        && !entity.outcomes.isFinished(state)) {
      entity.requireMachine();
      entity.count("restart on resuming");
      entity.inside(state).forEach(this::activate);
      exitInside(state, change, "ENDED", null);
      enterInside(state, change.aimless(), from, "none");
    } else {
      entity.inside(state).forEach(child -> resume(child, change, cause, from));
    }
  }

  private void animate(Node state) {
    if (state.animation != null) {
      entity.requireMachine();
      entity.game.play(entity, state.animation);
    }
  }

  private void transited(Node from, Node to, Node fsm, Arc arc) {
    entity.announce(
        Hearing.TRANSITED, from + " " + to + " " + fsm + " " + (arc == null ? null : arc.id));
  }
}
