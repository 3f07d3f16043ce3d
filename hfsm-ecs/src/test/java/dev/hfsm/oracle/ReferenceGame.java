package dev.hfsm.oracle;

import static dev.hfsm.oracle.Stage.whole;

import dev.hfsm.oracle.reference.Context;
import dev.hfsm.oracle.reference.Cut;
import dev.hfsm.oracle.reference.Game;
import dev.hfsm.oracle.reference.Hearing;
import dev.hfsm.oracle.reference.Interpreter;
import dev.hfsm.oracle.reference.Tally;
import dev.hfsm.oracle.reference.Term;
import dev.hfsm.oracle.reference.Ticket;

/** Binds the game's code for the interpreter, as {@link EngineGame} does for the engine. */
final class ReferenceGame implements Game {
  private final Stage stage;
  private final Callbacks callbacks;
  private final Tally tally;
  private Interpreter caller;

  ReferenceGame(Stage stage, Tally tally) {
    this.stage = stage;
    this.tally = tally;
    callbacks = stage.callbacks;
  }

  /** Returns the message, if the call takes one. */
  static String message(Term call, String message) {
    return call.calls("stop") || call.calls("restart") || call.calls("goToLabel") ? null : message;
  }

  static boolean isFuture(Term task) {
    return task.calls("fetch");
  }

  /** Returns whether the engine is free not to make the call that is being made. */
  boolean isOptional() {
    return caller.evaluator.optional;
  }

  private Actor actor(Interpreter entity) {
    caller = entity;
    return stage.actors.get(entity.number);
  }

  @Override
  public void act(Interpreter entity, Term call, Context c) {
    Actor actor = actor(entity);
    switch (call.name()) {
      case "idle" -> {}
      case "born" -> actor.inLimbo = false;
      case "note" ->
          note(entity, "an action", "note " + (int) entity.evaluator.number(call.arg(0), c), c);
      case "tally" -> callbacks.calledInBatch(actor, c.state().path);
      case "hurt" -> actor.hp = entity.evaluator.number(call.arg(0), c);
      case "tell" -> callbacks.tell(actor, made(call));
      case "java" -> {
        if (!actor.inLimbo) {
          stage.logResult(actor, made(call), make(entity, made(call), c));
        }
      }
      case "work" -> {
        callbacks.calledSafely(
            actor,
            "work " + c.state() + " " + entity.timeInState(c.state()) + " " + entity.frames.delta);
        make(entity, made(call), c);
      }
      case "post" -> {
        Actor receiver = callbacks.safeAddressee(actor, made(call));
        if (receiver != null) {
          stage.side.tell(receiver, made(call));
        }
      }
      case "give" ->
          entity.variables.set(
              entity.model.variables.get("thing"),
              entity.evaluator.test(call.arg(0), c) ? "gift" : null);
      default -> throw new IllegalArgumentException(call.name());
    }
  }

  private Term made(Term call) {
    return stage.setting.calls.get(whole(call, 0));
  }

  private static String make(Interpreter entity, Term call, Context context) {
    return entity.actions.run(call, context, message(call, "from " + context.state()));
  }

  private void note(Interpreter entity, String callback, String what, Context c) {
    Actor actor = actor(entity);
    float time = !actor.inLimbo && entity.isActive(c.state()) ? entity.timeInState(c.state()) : 0;
    callbacks.noted(
        actor, callback, what, c.state(), time, c.cause(), c.other(), c.payload(), c.message());
  }

  @Override
  public Object answer(Interpreter entity, Term call, Context context) {
    int argument = call.args().isEmpty() ? 0 : (int) entity.evaluator.number(call.arg(0), context);
    Actor actor = actor(entity);
    if (call.calls("shaky") && callbacks.batchThrows()) {
      tally.count("throw from a batch condition");
      throw new Cut(Cut.Reason.UNANSWERED);
    }
    return switch (call.name()) {
      case "speed", "pace" -> callbacks.measure(actor);
      case "crowded", "shaky" -> callbacks.isCrowded(actor);
      case "grounded", "steady", "near" -> callbacks.isNear(actor, argument);
      default -> throw new IllegalArgumentException(call.name());
    };
  }

  @Override
  public Object field(Interpreter entity, String name) {
    Actor actor = actor(entity);
    if (!actor.hasBody) {
      return null;
    }
    return switch (name) {
      case "Body.hp" -> actor.hp;
      case "Body.noise" -> actor.noise;
      default -> callbacks.isAlert(actor);
    };
  }

  @Override
  public void behave(Interpreter entity, Term behavior, String hook, Context context) {
    String what = hook.endsWith("pdate") ? hook + " " + entity.frames.delta : hook;
    note(entity, "a behavior", what, context);
  }

  @Override
  public void play(Interpreter entity, String animation) {
    callbacks.play(actor(entity), animation);
  }

  @Override
  public boolean isPlaying(Interpreter entity, String animation) {
    return callbacks.isPlaying(actor(entity), animation);
  }

  @Override
  public void startTask(Interpreter entity, Ticket ticket, Context context) {
    int argument = (int) entity.evaluator.number(ticket.call.arg(0), context);
    tally.count(ticket.call.name());
    callbacks.startTask(
        actor(entity), ticket.call.name() + " " + argument + " " + context.state(), ticket::answer);
  }

  @Override
  public void cancelTask(Interpreter entity, Ticket ticket) {
    if (!isFuture(ticket.call)) {
      callbacks.called(actor(entity), "a cancel", "cancel job");
    } else if (ticket.success == null) {
      stage.log(actor(entity), null, "cancel fetch");
    }
  }

  @Override
  public void applyAnswer(Interpreter entity, Ticket ticket) {
    if (isFuture(ticket.call) && ticket.success) {
      callbacks.store(actor(entity));
    }
  }

  @Override
  public void hear(Interpreter entity, Hearing signal, String details) {
    tally.count(signal.name());
    stage.log(actor(entity), signal, details);
    if (signal != Hearing.REFUSED) {
      callbacks.heard(actor(entity), signal);
    }
  }

  @Override
  public void faulted(Interpreter entity) {
    actor(entity).faults++;
  }
}
