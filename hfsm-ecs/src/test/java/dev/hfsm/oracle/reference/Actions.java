package dev.hfsm.oracle.reference;

import dev.hfsm.oracle.reference.Requests.Request;
import java.util.List;

/** Runs actions, from a callback or from outside. */
public final class Actions {
  public static final List<String> REQUESTS =
      List.of("goTo", "goToLabel", "push", "pop", "end", "exitState", "finish", "stop", "restart");

  private final Interpreter entity;

  Actions(Interpreter entity) {
    this.entity = entity;
  }

  void hook(String hook, Context context) {
    List<Term> actions = context.state().hooks.get(hook);
    if (!actions.isEmpty()) {
      entity.count(hook + ":");
      run(actions, context);
    }
    behave(hook, context);
  }

  /** Runs a state's handlers of an event, and returns whether it has any. */
  boolean handle(Node state, Signal signal) {
    Context context =
        new Context(state, null, "NONE", null, signal.payload(), signal.message(), false);
    List<Term> actions = state.handlers.get(signal.event());
    if (actions != null) {
      entity.count("handle:");
      run(actions, context);
    }
    behave("handle " + signal.event(), context);
    return actions != null || !state.behaviors.isEmpty();
  }

  private void behave(String hook, Context context) {
    for (Term behavior : context.state().behaviors) {
      entity.requireMachine();
      entity.game.behave(entity, behavior, hook, context);
    }
  }

  void run(List<Term> actions, Context context) {
    for (Term action : actions) {
      entity.requireMachine();
      run(action, context, null);
    }
  }

  /** Runs an action, and returns the name of its result, or null if it has none. */
  public String run(Term action, Context c, Object message) {
    String name = action.name();
    if (action.form() == Term.Form.ASSIGNMENT) {
      entity.variables.set(
          entity.model.variables.get(name), entity.evaluator.value(action.arg(0), c));
      return null;
    }
    if (REQUESTS.contains(name)) {
      return request(action, c, message);
    }
    entity.count(name);
    switch (name) {
      case "trigger" -> entity.variables.trigger(entity.model.variables.get(action.word(0)));
      case "send" -> entity.events.send(signal(action, c, message), optional(action, 2, c));
      case "cancel" -> entity.events.cancel(action.word(0));
      case "raise" -> raise(signal(action, c, message), c);
      case "consume" -> entity.events.consumed = true;
      case "if" -> run(action.arg(entity.evaluator.test(action.arg(0), c) ? 1 : 2).args(), c);
      case "succeed", "fail" ->
          entity.outcomes.give(
              c.isOutside() ? entity.slot(entity.model.root).current : c.state(),
              name.equals("succeed"));
      case "label" -> entity.labels.start(c.state(), action.word(0));
      case "pushQueued" ->
          pushQueued(new Request("push", state(action), action.word(1), message), c);
      case "setEntry", "setExit", "setOnlyExit", "setNormal" -> {
        return entity.requests.designate(name, state(action));
      }
      default -> entity.game.act(entity, action, c);
    }
    return null;
  }

  private String request(Term action, Context context, Object message) {
    Node named = state(action);
    Request request =
        new Request(
            action.name(), named == null ? context.state() : named, action.word(1), message);
    if (!context.isOutside()) {
      return entity.deferred.defer(request, context);
    }
    if (!action.calls("restart")) {
      entity.requests.startIfNew();
    }
    String result = entity.requests.run(request);
    entity.deferred.settleCall();
    return result;
  }

  void raise(Signal signal, Context context) {
    if (!context.isOutside()) {
      entity.deferred.raise(signal);
      return;
    }
    entity.requests.startIfNew();
    if (entity.isRunning()) {
      entity.guard(() -> entity.events.raise(signal));
      entity.deferred.settleCall();
    }
  }

  private void pushQueued(Request push, Context context) {
    if (context.isOutside()) {
      entity.requests.startIfNew();
    }
    if (!entity.status.equals("RUNNING")) {
      entity.refuse("pushQueued", "STOPPED");
      return;
    }
    entity.deferred.queuePush(push);
    if (context.isOutside()) {
      entity.deferred.settleCall();
    }
  }

  private Node state(Term action) {
    return entity.model.state(action.word(0));
  }

  private Signal signal(Term action, Context context, Object message) {
    return new Signal(action.word(0), optional(action, 1, context), message);
  }

  private float optional(Term action, int position, Context context) {
    return position < action.args().size()
        ? entity.evaluator.number(action.arg(position), context)
        : 0;
  }
}
