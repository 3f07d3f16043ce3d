package dev.hfsm.oracle.reference;

import dev.hfsm.oracle.reference.Model.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * One entity, run by the letter of docs/semantics.md. It is the yardstick of the engine, so it
 * shares no code with it, and prefers the obvious way to the fast one.
 */
public final class Interpreter {
  public final Model model;
  public final int number;

  /** What listeners would hear and what the game's code was told, in order. */
  public final List<String> trace = new ArrayList<>();

  public final Variables variables;
  public final Evaluator evaluator = new Evaluator(this);
  public final Actions actions = new Actions(this);
  public final Frames frames = new Frames(this);

  public int faults;

  final Crowd crowd;
  final Game game;
  final List<Slot> slots;
  final Dice dice = new Dice();
  final Changes changes = new Changes(this);
  final Passes passes = new Passes(this);
  final Requests requests = new Requests(this);
  final Deferred deferred = new Deferred(this);
  final Labels labels = new Labels(this);
  String status = "NEW";
  double clock;
  boolean stopping;
  boolean removed;

  Interpreter(Model model, Crowd crowd, int number) {
    this.model = model;
    this.crowd = crowd;
    game = crowd.game;
    this.number = number;
    variables = new Variables(this);
    slots = Stream.generate(Slot::new).limit(model.states.size()).toList();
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
    requests.stop(Change.request("stop", null, null, null, null));
    removed = true;
  }

  public void seed(long seed) {
    dice.seed(seed);
  }

  public String status() {
    return status;
  }

  public boolean isRemoved() {
    return removed;
  }

  public boolean isActive(Node state) {
    return state != null && slot(state).active;
  }

  public boolean isPaused(Node state) {
    return slot(state).paused;
  }

  public float timeInState(Node state) {
    return (float) slot(state).timer;
  }

  public void log(String line) {
    trace.add(line);
  }

  void announce(String line) {
    if (crowd.hearing != Hearing.NOTHING) {
      log(line);
    }
  }

  void announceUpdate(String what, Node state, float delta) {
    if (crowd.hearing == Hearing.EVERYTHING) {
      log(what + state + " " + delta);
    }
  }

  void count(String feature) {
    crowd.tally.count(feature);
  }

  boolean isRunning() {
    return status.equals("RUNNING");
  }

  boolean takesEvents() {
    return isRunning() || status.equals("NEW");
  }

  Slot slot(Node state) {
    return slots.get(state.index);
  }

  Var variable(String name, Context context) {
    return (context.isOutside() ? model.root : context.state()).visible.get(name);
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
    announce("refused " + call + " " + reason);
    return "REFUSED";
  }

  void discardPending() {
    frames.discard();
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

      slot.stack.clear();
    }
    status = "FAULTED";
    discardPending();
    count("fault");
    faults++;
  }
}
