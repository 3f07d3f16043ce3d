package dev.hfsm.oracle;

import static dev.hfsm.oracle.Stage.number;

import dev.hfsm.chart.Event;
import dev.hfsm.chart.State;
import dev.hfsm.oracle.reference.Term;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Flag;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Result;

/** Makes the calls of a script through the public API. */
final class EngineCalls {
  private EngineCalls() {}

  /** Makes a call on an entity, and returns its result, or null if it has none. */
  static Result make(Hfsm hfsm, int id, Term call, String message) {
    if (call.form() == Term.Form.ASSIGNMENT) {
      assign(hfsm, id, call.name(), call.arg(0).literal());
      return null;
    }
    String word = call.word(0);
    switch (call.name()) {
      case "trigger" -> hfsm.trigger(id, word);
      case "send" -> hfsm.send(id, new Event(word), number(call, 1), number(call, 2), message);
      case "raise" -> hfsm.raise(id, new Event(word), number(call, 1), message);
      case "cancel" -> hfsm.cancel(id, new Event(word));
      case "succeed" -> hfsm.succeedState(id);
      case "fail" -> hfsm.failState(id);
      case "activate" -> hfsm.activate(id);
      case "deactivate" -> hfsm.deactivate(id);
      case "step" -> hfsm.step(id, number(call, 0));
      case "physicsStep" -> hfsm.physicsStep(id, number(call, 0));
      case "interval" -> hfsm.setInterval(id, (int) number(call, 0));
      case "timeScale" -> hfsm.setTimeScale(id, number(call, 0));
      case "flagOn", "flagOff" -> hfsm.setFlag(id, Flag.valueOf(word), call.calls("flagOn"));
      default -> {
        return onState(
            hfsm, id, call, word == null ? null : hfsm.machineOf(id).state(word), message);
      }
    }
    return null;
  }

  /** Makes a call through an agent, as thread-safe code does. */
  static Result make(Agent agent, Term call) {
    String word = call.word(0);
    String message = "from " + agent.state().path();
    switch (call.name()) {
      case "idle" -> {}
      case "m" -> agent.set(agent.intVar("m"), Stage.whole(call, 0));
      case "trigger" -> agent.trigger(word);
      case "send" -> agent.send(new Event(word), number(call, 1), number(call, 2), message);
      case "raise" -> agent.raise(new Event(word), number(call, 1), message);
      case "succeed" -> agent.succeed();
      case "fail" -> agent.fail();
      default -> {
        return switch (call.name()) {
          case "goTo" -> agent.goTo(agent.state(word), call.word(1), message);
          case "push" -> agent.push(agent.state(word), call.word(1), message);
          case "stop" -> agent.stop();
          default -> throw new IllegalArgumentException(call.name());
        };
      }
    }
    return null;
  }

  static void answer(Hfsm hfsm, long ticket, boolean success) {
    if (success) {
      hfsm.succeed(ticket);
    } else {
      hfsm.fail(ticket);
    }
  }

  private static Result onState(Hfsm hfsm, int id, Term call, State state, String message) {
    return switch (call.name()) {
      case "start" ->
          hfsm.start(id, state == null ? hfsm.machineOf(id).state("/") : state, message);
      case "goTo" -> hfsm.goTo(id, state, call.word(1), message);
      case "goToLabel" -> hfsm.goToLabel(id, state, call.word(1));
      case "push" -> hfsm.push(id, state, call.word(1), message);
      case "pop" -> hfsm.pop(id, state, message);
      case "end" -> hfsm.end(id, state, message);
      case "exitState" -> hfsm.exitState(id, state, message);
      case "finish" -> hfsm.finish(id, state, message);
      case "stop" -> hfsm.stop(id);
      case "restart" -> hfsm.restart(id);
      case "setEntry" -> hfsm.setEntry(id, state);
      case "setExit" -> hfsm.setExit(id, state);
      case "setOnlyExit" -> hfsm.setOnlyExit(id, state);
      case "setNormal" -> hfsm.setNormal(id, state);
      case "pushQueued" -> {
        hfsm.pushQueued(id, state, call.word(1), message);
        yield null;
      }
      default -> throw new IllegalArgumentException(call.name());
    };
  }

  private static void assign(Hfsm hfsm, int id, String variable, Object value) {
    if (value instanceof Integer whole) {
      hfsm.set(id, variable, whole.intValue());
    } else if (value instanceof Float real) {
      hfsm.set(id, variable, real.floatValue());
    } else if (value instanceof Boolean truth) {
      hfsm.set(id, variable, truth.booleanValue());
    } else {
      hfsm.set(id, variable, (String) value);
    }
  }
}
