package dev.hfsm.oracle.reference;

import java.util.ArrayList;
import java.util.List;

/**
 * One entity, run by the letter of docs/semantics.md. It is the yardstick of the engine, so it
 * shares no code with it, and prefers the obvious way to the fast one.
 */
public final class Interpreter {
  public final Model model;
  public final int number;

  public final Variables variables;
  public final Evaluator evaluator = new Evaluator(this);
  public final Actions actions = new Actions(this);
  public final Frames frames = new Frames(this);
  public final Tasks tasks = new Tasks(this);
  public final Components components = new Components(this);

  final Crowd crowd;
  final Game game;
  final List<Slot> slots = new ArrayList<>();
  final Events events = new Events(this);
  final Outcomes outcomes = new Outcomes(this);
  final Dice dice = new Dice();
  final Changes changes = new Changes(this);
  final Passes passes = new Passes(this);
  final Requests requests = new Requests(this);
  final Deferred deferred = new Deferred(this);
  final Labels labels = new Labels(this);
  String status = "NEW";
  double clock;
  boolean stopping;
  boolean exiting;
  boolean removed;

  Interpreter(Model model, Crowd crowd, int number) {
    this.model = model;
    this.crowd = crowd;
    game = crowd.game;
    this.number = number;
    variables = new Variables(this);
    model.states.forEach(this::forgetDesignations);
  }

  /** Starts the entity from outside, and returns the name of the result. */
  public String start(Node target, Object message) {
    if (isRunning()) {
      return refuse("start", "RUNNING");
    }
    requests.start(target, message);
    deferred.settleCall();
    return "DONE";
  }

  /** Takes the machine away from the entity. */
  public void remove() {
    removed = true;
    guard(() -> requests.stop(Change.request("stop", null, null, null, null)));
    components.tidy();
  }

  public void seed(long seed) {
    dice.seed(seed);
  }

  public String status() {
    return status;
  }

  public boolean isActive(Node state) {
    return state != null && slot(state).active;
  }

  /** Returns whether a state is active, and not manually exited. */
  boolean isAlive(Node state) {
    return isActive(state) && !slot(state).exitedManually;
  }

  public boolean isPaused(Node state) {
    return slot(state).paused;
  }

  public float timeInState(Node state) {
    return (float) slot(state).timer;
  }

  void announce(Hearing signal, String details) {
    requireMachine();
    game.hear(this, signal, details);
  }

  /** Runs a step, which the game's code may cut short. */
  void guard(Runnable step) {
    try {
      step.run();
    } catch (Cut cut) {
      if (cut.reason == Cut.Reason.THROWN) {
        fault();
      }
    }
  }

  /** Ends the step of an entity that has lost its machine, unless an exit hook is running. */
  void requireMachine() {
    if (removed && !exiting) {
      throw new Cut(Cut.Reason.REMOVED);
    }
  }

  void count(String feature) {
    crowd.tally.count(feature);
  }

  boolean isRunning() {
    return status.equals("RUNNING") && !removed;
  }

  boolean takesEvents() {
    return isRunning() || status.equals("NEW");
  }

  Slot slot(Node state) {
    while (slots.size() <= state.index) {
      slots.add(new Slot());
    }
    return slots.get(state.index);
  }

  /** Returns the regions or the current child of a state that is active or paused. */
  List<Node> inside(Node state) {
    Slot slot = slot(state);
    if (state.parallel && !slot.exitedManually) {
      return state.children;
    }
    return slot.current == null ? List.of() : List.of(slot.current);
  }

  List<Node> activeStates(boolean innerFirst) {
    List<Node> states = new ArrayList<>();
    if (isRunning()) {
      collect(model.root, innerFirst, states);
    }
    return states;
  }

  private void collect(Node state, boolean innerFirst, List<Node> states) {
    if (!innerFirst) {
      states.add(state);
    }
    for (Node child : inside(state)) {
      collect(child, innerFirst, states);
    }
    if (innerFirst) {
      states.add(state);
    }
  }

  void forgetDesignations(Node state) {
    if (!state.children.isEmpty()) {
      slot(state).entry = model.state(state.keys.text("initial", state.children.get(0).name));
      state.children.forEach(child -> slot(child).isExit = child.type.equals("exit"));
    }
  }

  String refuse(String call, String reason) {
    count("refused " + call);
    count(reason);
    game.hear(this, Hearing.REFUSED, call + " " + reason);
    return "REFUSED";
  }

  void discardPending() {
    events.discard();
    deferred.discard();
    passes.discard();
    variables.discardTriggers();
  }

  /** Stops the entity without further hooks. */
  void fault() {
    for (Slot slot : slots) {
      if (slot.current != null) {
        slot.current = null;
        slot.remembered = null;
      }
      slot.active = false;
      slot.paused = false;
      slot.exitedManually = false;
      slot.ticket = null;
      slot.owesTask = false;
      slot.stack.clear();
    }
    status = "FAULTED";
    discardPending();
    stopping = false;
    exiting = false;
    components.tidy();
    crowd.changed.add(this);
    count("fault");
    game.faulted(this);
  }
}
