package dev.hfsm.oracle.reference;

/** Starts, stops, requests and designations: whether they are possible, and what they do. */
final class Requests {
  private final Interpreter entity;
  private boolean inited;

  /** A request or queued push. The state is null if one from outside names none. */
  record Request(String kind, Node state, String label, Object message) {}

  Requests(Interpreter entity) {
    this.entity = entity;
  }

  void startIfNew() {
    if (entity.status.equals("NEW") && !entity.removed) {
      start(null, null);
      entity.deferred.settle();
    }
  }

  void start(Node target, Object message) {
    entity.guard(() -> enterRoot(target, message));
  }

  private void enterRoot(Node target, Object message) {
    entity.requireMachine();
    entity.status = "RUNNING";
    Change change = Change.request("goTo", null, target, null, message);
    if (!inited) {
      entity.model.states.forEach(
          state -> entity.actions.hook("init", change.context(state, "BEGAN", null)));
      entity.variables.keepAsResetValues();
      inited = true;
      entity.announce(Hearing.INITED, "");
    }
    entity.changes.enter(entity.model.root, change, null, false);
  }

  void stop(Change change) {
    if (entity.slot(entity.model.root).active) {
      entity.stopping = true;
      entity.changes.exit(entity.model.root, change, "ENDED", null);
      entity.stopping = false;
    }
    entity.status = "STOPPED";
    entity.discardPending();
  }

  private void restart(Change change) {
    stop(change);
    for (Node state : entity.model.states) {
      entity.slot(state).remembered = null;
      entity.slot(state).lastExit = Double.NEGATIVE_INFINITY;
      entity.forgetDesignations(state);
      if (state.parent != null) {
        entity.variables.reset(state);
      }
    }
    start(null, change.signal().message());
  }

  /** Runs a request if it is possible, and returns the result. */
  String run(Request request) {
    String kind = request.kind();
    boolean implicit = request.state() == null && !kind.equals("stop") && !kind.equals("restart");
    Node state = implicit ? meant(kind) : request.state();
    String obstacle = obstacle(kind, state);
    if (obstacle != null) {
      return entity.refuse(kind, obstacle);
    }
    entity.count(kind);
    entity.guard(() -> perform(request, state));
    return "DONE";
  }

  /** Returns the state that a request from outside means if it names none. */
  private Node meant(String kind) {
    for (Node state : entity.activeStates(true)) {
      if (!kind.equals("exitState")
          && state.isInFsm()
          && !entity.slot(state.parent).stack.isEmpty()) {
        entity.count(
            state.parent.parent == null ? "pop of the root's push" : "pop of an inner push");
        return state;
      }
    }
    return entity.slot(entity.model.root).current;
  }

  private void perform(Request request, Node state) {
    String kind = request.kind();
    Change plain =
        Change.request(kind, state == null ? null : state.parent, null, null, request.message());
    switch (kind) {
      case "goTo", "push" ->
          entity.changes.take(
              Change.request(kind, scope(state), state, request.label(), request.message()));
      case "goToLabel" -> {
        if (entity.isAlive(state)) {
          entity.labels.start(state, request.label());
        } else {
          entity.changes.take(Change.request("goTo", scope(state), state, request.label(), null));
        }
      }
      case "pop", "end" -> entity.changes.take(plain);
      case "finish" -> entity.changes.finish(state, plain, true);
      case "exitState" -> {
        entity.changes.leave(state, plain, "ENDED", null);
        entity.slot(state).exitedManually = true;
      }
      case "stop" -> stop(plain);
      case "restart" -> restart(plain);
      default -> throw new IllegalArgumentException(kind);
    }
  }

  /** Returns why a request is not possible, or null if it is. */
  String obstacle(String kind, Node state) {
    if (kind.equals("restart")) {
      return null;
    }
    if (!entity.isRunning()) {
      return "STOPPED";
    }
    if (kind.equals("stop") || (kind.equals("goToLabel") && entity.isAlive(state))) {
      return null;
    }
    if (kind.startsWith("goTo") || kind.equals("push")) {
      return state.parent == null
          ? "NOT_IN_FSM"
          : entity.changes.obstacle(scope(state), state, kind.equals("push"));
    }
    if (!entity.isActive(state)) {
      return "NOT_ACTIVE";
    }
    return switch (kind) {
      case "finish" -> entity.slot(state).current == null ? "NO_CURRENT_CHILD" : null;
      case "exitState" ->
          state.parent == null ? "NOT_IN_FSM" : entity.slot(state).exitedManually ? "EXITED" : null;
      default -> state.isInFsm() ? null : "NOT_IN_FSM";
    };
  }

  private Node scope(Node target) {
    Node scope = target.parent;
    while (scope.parallel || !entity.isAlive(scope)) {
      scope = scope.parent;
    }
    return scope;
  }

  String designate(String kind, Node state) {
    if (!state.isInFsm()) {
      return entity.refuse(kind, "NOT_IN_FSM");
    }
    Slot fsm = entity.slot(state.parent);
    if (kind.equals("setEntry")) {
      fsm.entry = state;
    } else if (fsm.entry == state) {
      return entity.refuse(kind, "ENTRY_STATE");
    }
    if (kind.equals("setOnlyExit")) {
      state.parent.children.forEach(sibling -> entity.slot(sibling).isExit = false);
    }
    entity.slot(state).isExit = kind.equals("setExit") || kind.equals("setOnlyExit");
    return "DONE";
  }
}
