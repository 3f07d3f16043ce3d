package dev.hfsm.oracle;

import static dev.hfsm.oracle.Stage.number;
import static dev.hfsm.oracle.Stage.whole;

import dev.hfsm.oracle.reference.Actions;
import dev.hfsm.oracle.reference.Context;
import dev.hfsm.oracle.reference.Crowd;
import dev.hfsm.oracle.reference.Cut;
import dev.hfsm.oracle.reference.Interpreter;
import dev.hfsm.oracle.reference.Model;
import dev.hfsm.oracle.reference.Node;
import dev.hfsm.oracle.reference.Runaway;
import dev.hfsm.oracle.reference.Tally;
import dev.hfsm.oracle.reference.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Plays a script on interpreters. */
final class ReferenceSide implements Side {
  /** Ends the script of a chart that keeps faulting, at a hundred rounds each time. */
  private static final long WORK_PER_ENTITY = 1500;

  /** Whether a condition has thrown on an occasion that then had to be spared. */
  boolean mustReplay;

  /** How many steps have results that the rules decide. */
  int decided;

  private final Setting setting;
  private final Tally tally;
  private final Stage stage;
  private final ReferenceGame game;
  private final Crowd crowd;
  private final List<Model> models = new ArrayList<>();
  private final boolean[] revised;
  private final Map<Integer, Interpreter> entities = new HashMap<>();
  private final Set<Interpreter> withMailedRequest = new HashSet<>();
  private final Set<Long> spared;
  private final Set<Long> thrown = new HashSet<>();

  /**
   * Makes one for a single run.
   *
   * @param spared gets the occasions on which a condition must not throw, because the engine is
   *     free not to call it
   */
  ReferenceSide(Setting setting, Set<Long> spared, Tally tally) {
    this.setting = setting;
    this.spared = spared;
    this.tally = tally;
    stage = new Stage(setting, this);
    game = new ReferenceGame(stage, tally);
    crowd = new Crowd(game, setting.physicsStep, tally);
    revised = new boolean[setting.models.size()];
    for (int machine = 0; machine < revised.length; machine++) {
      models.add(new Model(setting.file(machine, false)));
    }
  }

  /** Returns what happens in each step, as far as the script is worth playing. */
  List<Moment> play(List<List<Command>> steps) {
    List<Moment> moments = new ArrayList<>();
    long budget = tally.total() + WORK_PER_ENTITY * setting.population;
    try {
      for (int step = 0; step < steps.size() && tally.total() < budget; step++) {
        steps.get(step).forEach(stage::run);
        crowd.flush();
        moments.add(stage.observe(null));
        decided += setting.mischief.unruly() || crowd.orderMatters ? 0 : 1;
        tally.count(decided > step ? "decided step" : "undecided step");
      }
    } catch (Runaway runaway) {
      tally.count("runaway");
    }
    return moments;
  }

  @Override
  public void add(Actor actor, Arrival way) {
    tally.count("arrival " + way);
    Interpreter entity = crowd.add(models.get(actor.machine), actor.number);
    entity.seed(Stage.seed(actor));
    entities.put(actor.number, entity);
  }

  @Override
  public void remove(Actor actor, Departure way, boolean fromCallback) {
    tally.count("departure " + way + (fromCallback ? " in a callback" : ""));
    Interpreter entity = entities.get(actor.number);
    if (way.deletes()) {
      crowd.delete(entity);
    } else {
      crowd.retire(entity);
    }
    if (!fromCallback && way == Departure.HFSM) {
      crowd.deliverMail();
    }
  }

  @Override
  public String call(Actor actor, Term call) {
    String result = run(entities.get(actor.number), call, "from outside");
    crowd.deliverMail();
    return result;
  }

  @Override
  public String tell(Actor receiver, Term call) {
    tally.count("told " + call.name());
    Interpreter entity = entities.get(receiver.number);
    if (call.calls("raise") || call.calls("pushQueued")) {
      crowd.post(entity, () -> run(entity, call, "told"));
      return null;
    }
    if (!Actions.REQUESTS.contains(call.name()) && !call.calls("start")) {
      crowd.touched.add(entity);
      return call.calls("spy") ? null : run(entity, call, "told");
    }
    if (!withMailedRequest.add(entity)) {
      return "REFUSED";
    }
    crowd.post(
        entity,
        () -> {
          withMailedRequest.remove(entity);
          run(entity, call, "told");
        });
    return "DEFERRED";
  }

  private String run(Interpreter entity, Term call, String message) {
    switch (call.name()) {
      case "start" -> {
        tally.count("start");
        return entity.start(entity.model.state(call.word(0)), message);
      }
      case "activate", "deactivate" -> entity.frames.deactivated = call.calls("deactivate");
      case "step" -> entity.frames.step(number(call, 0));
      case "physicsStep" -> entity.frames.physicsStep(number(call, 0));
      case "interval" -> entity.frames.setInterval(whole(call, 0));
      case "timeScale" -> entity.frames.timeScale = number(call, 0);
      case "flagOff" -> entity.frames.flagsOff.add(call.word(0));
      case "flagOn" -> entity.frames.flagsOff.remove(call.word(0));
      case "aim" -> entity.variables.set(entity.model.variables.get("peer"), whole(call, 0));
      default -> {
        return entity.actions.run(call, Context.OUTSIDE, ReferenceGame.message(call, message));
      }
    }
    tally.count(call.name());
    return null;
  }

  @Override
  public void callWorld(Term call) {
    tally.count(call.name());
    switch (call.name()) {
      case "tick" -> crowd.tick(number(call, 0));
      case "broadcast" -> crowd.broadcast(model(call), call.word(1), number(call, 2));
      case "input" -> crowd.input(model(call), call.word(1), number(call, 2));
      case "setAll" ->
          crowd
              .of(model(call))
              .forEach(e -> e.variables.set(e.model.variables.get("n"), whole(call, 1)));
      case "failToAdd" -> {}
      default -> travel(call);
    }
    crowd.deliverMail();
  }

  private Model model(Term call) {
    return models.get(whole(call, 0));
  }

  private void travel(Term call) {
    crowd.flush();
    stage.seeComponents();
    boolean moves = call.calls("moveWorld") || call.calls("upgrade");
    if (moves || call.calls("loadInPlace")) {
      entities.values().forEach(entity -> entity.tasks.forget(task -> true));
    } else if (call.calls("rollBack")) {
      entities.values().forEach(entity -> entity.tasks.forget(ReferenceGame::isFuture));
    }
    if (moves) {
      stage.actors.values().forEach(actor -> actor.tickets.clear());
    }
    if (call.calls("revise") || call.calls("upgrade")) {
      int machine = whole(call, 0);
      revised[machine] = !revised[machine];
      crowd.reload(model(call), setting.file(machine, revised[machine]), moves);
      crowd.deliverMail();
    }
    stage.seeComponents();
  }

  @Override
  public void bodyChanged(Actor actor) {
    crowd.touched.add(entities.get(actor.number));
  }

  @Override
  public String status(Actor actor) {
    return entities.get(actor.number).status();
  }

  @Override
  public boolean isDeactivated(Actor actor) {
    return entities.get(actor.number).frames.deactivated;
  }

  @Override
  public boolean conditionThrows(long occasion) {
    if (game.isOptional() && spared.add(occasion)) {
      mustReplay |= thrown.contains(occasion);
    }
    if (!spared.contains(occasion)) {
      thrown.add(occasion);
      return true;
    }
    return false;
  }

  @Override
  public void fail(Actor actor, String callback, boolean error) {
    tally.count("throw from " + callback);
    throw new Cut(Cut.Reason.THROWN);
  }

  @Override
  public String components(Actor actor) {
    Interpreter entity = entities.get(actor.number);
    StringBuilder text = new StringBuilder();
    for (String name : entity.components.present()) {
      text.append(entity.components.takeFresh(name) ? " new " : " ").append(name);
    }
    return text.toString();
  }

  @Override
  public void describe(Actor actor, List<Object> state) {
    Interpreter entity = entities.get(actor.number);
    for (Node node : entity.model.states) {
      if (entity.isActive(node) || entity.isPaused(node)) {
        state.add(node.path + (entity.isActive(node) ? "" : " paused"));
        state.add(entity.timeInState(node));
      }
    }
    state.addAll(entity.components.tags());
    for (Model.Var variable : entity.model.variables.values()) {
      state.add(variable.name());
      state.add(entity.variables.get(variable));
    }
  }
}
