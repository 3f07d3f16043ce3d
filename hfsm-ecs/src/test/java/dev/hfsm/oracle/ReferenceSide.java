package dev.hfsm.oracle;

import dev.hfsm.oracle.reference.Context;
import dev.hfsm.oracle.reference.Crowd;
import dev.hfsm.oracle.reference.Game;
import dev.hfsm.oracle.reference.Interpreter;
import dev.hfsm.oracle.reference.Model;
import dev.hfsm.oracle.reference.Node;
import dev.hfsm.oracle.reference.Tally;
import dev.hfsm.oracle.reference.Term;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Plays a script on interpreters, with the game's code that {@link EngineGame} gives the engine.
 */
final class ReferenceSide implements Game {
  final Stage stage;
  private final Setting setting;
  private final Model model;
  private final Tally tally;
  private final Crowd crowd;
  private final Map<Integer, Interpreter> entities = new TreeMap<>();
  private final Set<Integer> withMailedRequest = new HashSet<>();

  ReferenceSide(Setting setting, Tally tally) {
    this.setting = setting;
    this.tally = tally;
    model = setting.model();
    stage = new Stage(setting.population());
    crowd = new Crowd(this, setting.physicsStep(), setting.hearing(), tally);
  }

  boolean takesSteps(int number) {
    return model.process.equals("manual") || entities.get(number).frames.deactivated;
  }

  void run(Command command) {
    Term term = command.term();
    if (command.entity() == Command.WORLD) {
      runOnWorld(term);
    } else if (term.calls("add")) {
      add(command.entity());
    } else {
      Interpreter entity = entities.get(command.entity());
      logResult(entity, term, run(entity, term, "from outside"));
    }
    crowd.deliverMail();
  }

  private void runOnWorld(Term term) {
    tally.count(term.name());
    switch (term.name()) {
      case "tick" -> crowd.tick(model.process, number(term, 0));
      case "shuffle" -> stage.shuffle();
      case "broadcast" -> crowd.broadcast(term.word(0), number(term, 1));
      case "input" -> crowd.input(term.word(0), number(term, 1));
      default -> throw new IllegalArgumentException(term.name());
    }
  }

  private String run(Interpreter entity, Term term, String message) {
    switch (term.name()) {
      case "start" -> {
        tally.count("start");
        return entity.start(model.state(term.word(0)), message);
      }
      case "activate", "deactivate" -> entity.frames.deactivated = term.calls("deactivate");
      case "step" -> entity.frames.step(number(term, 0));
      case "physicsStep" -> entity.frames.physicsStep(number(term, 0));
      case "interval" -> entity.frames.setInterval((int) number(term, 0));
      case "timeScale" -> entity.frames.timeScale = number(term, 0);
      case "flagOff" -> entity.frames.flagsOff.add(term.word(0));
      case "flagOn" -> entity.frames.flagsOff.remove(term.word(0));
      case "endAnimation" -> stage.endAnimation(entity.number);
      case "aim" -> entity.variables.set(model.root.visible.get("peer"), term.arg(0).literal());
      case "delete" -> {
        stage.depart(entity.number);
        crowd.delete(entity);
      }
      case "remove" -> {
        stage.depart(entity.number);
        entity.remove();
      }
      default -> {
        return entity.actions.run(term, Context.OUTSIDE, message(term, message));
      }
    }
    tally.count(term.name());
    return null;
  }

  /** Returns the message, if the call takes one. */
  private static String message(Term call, String message) {
    return call.calls("stop") || call.calls("restart") || call.calls("goToLabel") ? null : message;
  }

  static float number(Term term, int position) {
    return position < term.args().size() ? ((Number) term.arg(position).literal()).floatValue() : 0;
  }

  private static void logResult(Interpreter entity, Term call, String result) {
    if (result != null) {
      entity.log(call.name() + " answers " + result);
    }
  }

  private void add(int number) {
    Interpreter entity = crowd.add(model, number);
    entity.seed(Stage.seed(number));
    Interpreter former = entities.put(number, entity);
    if (former != null) {
      entity.trace.addAll(former.trace);
      entity.faults = former.faults;
    }
    stage.arrive(number);
  }

  /** Returns what each entity did since the last call. */
  Map<Integer, Observation> observe() {
    Map<Integer, Observation> observations = new LinkedHashMap<>();
    for (Interpreter entity : entities.values()) {
      observations.put(
          entity.number,
          new Observation(
              List.copyOf(entity.trace),
              stage.isPresent(entity.number) ? state(entity) : List.of()));
      entity.trace.clear();
    }
    return observations;
  }

  private List<Object> state(Interpreter entity) {
    List<Object> state = new ArrayList<>(2 + model.states.size() + model.variables.size());
    state.add(entity.status());
    state.add(entity.faults);
    for (Node node : model.states) {
      state.add(
          entity.isActive(node)
              ? (Object) entity.timeInState(node)
              : entity.isPaused(node) ? "paused" : null);
    }
    for (Model.Var variable : model.variables) {
      state.add(entity.variables.get(variable));
    }
    return state;
  }

  @Override
  public void act(Interpreter entity, Term call, Context context) {
    switch (call.name()) {
      case "note" ->
          note(entity, "note " + (int) entity.evaluator.number(call.arg(0), context), context);
      case "tally" -> entity.log("tally " + context.state());
      case "java" -> {
        Term made = setting.calls().get((int) number(call, 0));
        logResult(
            entity,
            made,
            entity.actions.run(made, context, message(made, "from " + context.state())));
      }
      case "tell" -> tell(entity, setting.calls().get((int) number(call, 0)));
      case "give" ->
          entity.variables.set(
              model.root.visible.get("thing"),
              entity.evaluator.test(call.arg(0), context) ? "gift" : null);
      default -> throw new IllegalArgumentException(call.name());
    }
  }

  private static void note(Interpreter entity, String what, Context c) {
    entity.log(
        what
            + " in "
            + c.state()
            + " at "
            + (entity.isActive(c.state()) ? entity.timeInState(c.state()) : 0)
            + " "
            + c.cause()
            + " "
            + c.other()
            + " "
            + c.payload()
            + " "
            + c.message());
  }

  private void tell(Interpreter sender, Term call) {
    int number = stage.addressee(sender.number, call);
    if (number == Stage.NOBODY) {
      return;
    }
    tally.count("told " + call.name());
    Interpreter partner = entities.get(number);
    switch (call.name()) {
      case "spawn" -> add(number);
      case "heard", "trigger", "send", "delete" -> run(partner, call, "told");
      case "raise", "pushQueued" -> crowd.post(partner, () -> run(partner, call, "told"));
      default -> {
        boolean first = withMailedRequest.add(number);
        logResult(sender, call, first ? "DEFERRED" : "REFUSED");
        if (first) {
          crowd.post(
              partner,
              () -> {
                withMailedRequest.remove(number);
                run(partner, call, "told");
              });
        }
      }
    }
  }

  @Override
  public Object answer(Interpreter entity, Term call, Context context) {
    return switch (call.name()) {
      case "grounded" -> stage.grounded(entity.number);
      case "crowded" -> stage.crowded(entity.number);
      case "speed" -> stage.speed(entity.number);
      case "near" -> stage.near(entity.number, (int) entity.evaluator.number(call.arg(0), context));
      default -> throw new IllegalArgumentException(call.name());
    };
  }

  @Override
  public void behave(Interpreter entity, Term behavior, String hook, Context context) {
    note(entity, hook.endsWith("pdate") ? hook + " " + entity.frames.delta : hook, context);
  }

  @Override
  public void play(Interpreter entity, String animation) {
    entity.log("play " + animation);
    stage.play(entity.number, animation);
  }

  @Override
  public boolean isPlaying(Interpreter entity, String animation) {
    return stage.isPlaying(entity.number, animation);
  }
}
