package dev.hfsm.internal.scenario;

import dev.hfsm.chart.BoolVar;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.chart.IntVar;
import dev.hfsm.chart.State;
import dev.hfsm.chart.StringVar;
import dev.hfsm.chart.Trigger;
import dev.hfsm.chart.Variable;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.runtime.Hfsm;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes a machine's actions as a game would, through the accessor. */
final class OutsideCalls {
  private OutsideCalls() {}

  static void make(Statement statement, Stage stage) {
    Hfsm hfsm = stage.hfsm();
    ChartModel chart = stage.machine().chart;
    int entity = stage.entity();
    if (statement instanceof Statement.Assign assign) {
      set(chart.variables[assign.variable()], stage.evaluate(assign.value()), stage);
    } else if (statement instanceof Statement.SetTrigger set) {
      hfsm.trigger(entity, (Trigger) chart.variables().get(set.variable()));
    } else if (statement instanceof Statement.Send send) {
      Event event = chart.events().get(send.event());
      hfsm.send(entity, event, stage.number(send.payload()), stage.number(send.delay()), null);
    } else if (statement instanceof Statement.Raise raise) {
      hfsm.raise(entity, chart.events().get(raise.event()), stage.number(raise.payload()), null);
    } else if (statement instanceof Statement.Cancel cancel) {
      hfsm.cancel(entity, chart.events().get(cancel.event()));
    } else if (statement instanceof Statement.Call call) {
      stage.game.act(call.invocation().word());
    } else if (statement instanceof Statement.Conclude outcome) {
      conclude(hfsm, entity, outcome.success());
    } else if (statement instanceof Statement.SwitchLabel label) {
      hfsm.goToLabel(entity, chart.root, chart.root.spec.labels().get(label.label()).name());
    } else {
      Statement.Order order = (Statement.Order) statement;
      StateNode state = chart.stateOrNull(order.state());
      String label =
          state == null || order.label() == ChartSpec.NONE
              ? null
              : state.spec.labels().get(order.label()).name();
      order(hfsm, entity, order.command(), state, label);
    }
  }

  static void conclude(Hfsm hfsm, int entity, boolean success) {
    if (success) {
      hfsm.succeedState(entity);
    } else {
      hfsm.failState(entity);
    }
  }

  static void answer(Hfsm hfsm, long ticket, boolean success) {
    if (success) {
      hfsm.succeed(ticket);
    } else {
      hfsm.fail(ticket);
    }
  }

  /** Sets any variable but an object: a field through the game, and a trigger if it is true. */
  static void set(VariableNode variable, @Nullable Object value, Stage stage) {
    int entity = stage.entity();
    String from = variable.spec.from();
    if (from != null) {
      stage.game.setField(
          Tracer.name(from),
          value instanceof Number number
              ? number.doubleValue()
              : Objects.equals(value, true) ? 1 : 0);
    } else if (variable.handle instanceof Trigger trigger) {
      if (Objects.equals(value, true)) {
        stage.hfsm().trigger(entity, trigger);
      }
    } else {
      set(stage.hfsm(), entity, variable.handle, value);
    }
  }

  private static void set(Hfsm hfsm, int entity, Variable variable, @Nullable Object value) {
    if (variable instanceof FloatVar handle && value instanceof Float number) {
      hfsm.set(entity, handle, number);
    } else if (variable instanceof IntVar handle && value instanceof Integer number) {
      hfsm.set(entity, handle, number);
    } else if (variable instanceof BoolVar handle && value instanceof Boolean bool) {
      hfsm.set(entity, handle, bool);
    } else if (variable instanceof StringVar handle && value instanceof String text) {
      hfsm.set(entity, handle, text);
    } else {
      hfsm.set(entity, (EntityVar) variable, value instanceof Integer id ? id : EntityVar.NONE);
    }
  }

  static void order(
      Hfsm hfsm, int entity, Command command, @Nullable State state, @Nullable String label) {
    switch (command) {
      case STOP -> hfsm.stop(entity);
      case RESTART -> hfsm.restart(entity);
      case POP -> hfsm.pop(entity, state, null);
      case END -> hfsm.end(entity, state, null);
      case EXIT_STATE -> hfsm.exitState(entity, state, null);
      default -> orderAbout(hfsm, entity, command, Objects.requireNonNull(state), label);
    }
  }

  private static void orderAbout(
      Hfsm hfsm, int entity, Command command, State state, @Nullable String label) {
    switch (command) {
      case START -> hfsm.start(entity, state, null);
      case PUSH -> hfsm.push(entity, state, label, null);
      case PUSH_QUEUED -> hfsm.pushQueued(entity, state, label, null);
      case FINISH -> hfsm.finish(entity, state, null);
      case SET_ENTRY -> hfsm.setEntry(entity, state);
      case SET_EXIT -> hfsm.setExit(entity, state);
      case SET_ONLY_EXIT -> hfsm.setOnlyExit(entity, state);
      case SET_NORMAL -> hfsm.setNormal(entity, state);
      default -> {
        if (command == Command.GO_TO_LABEL && label != null) {
          hfsm.goToLabel(entity, state, label);
        } else {
          hfsm.goTo(entity, state, label, null);
        }
      }
    }
  }
}
