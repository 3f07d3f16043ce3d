package dev.hfsm.internal.lint;

import dev.hfsm.chart.Event;
import dev.hfsm.chart.History;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.Selection;
import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.definition.ConstantDef;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Setting;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.definition.TransitionDef;
import dev.hfsm.internal.definition.VariableDef;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reports variables, constants, events and settings that have no effect. */
final class Unused {
  private static final int MOST_TO_SUGGEST = 100;

  private final MachineDef machine;
  private final Usage usage;
  private final Outcomes outcomes;

  Unused(MachineDef machine, Usage usage, Outcomes outcomes) {
    this.outcomes = outcomes;
    this.machine = machine;
    this.usage = usage;
  }

  void events(ChartModel chart, Problems problems) {
    for (Text event : machine.events.values()) {
      if (!usage.hasBehavior && !usage.wantedEvents.get(chart.indexOf(new Event(event.value())))) {
        problems.warning(
            event.place(),
            "the event '"
                + event.value()
                + "' is unused: no handler or transition takes it. Add one, or remove the event.");
      }
    }
  }

  void check(StateNode state, StateDef def, Problems problems) {
    for (VariableNode variable : state.variables) {
      variable(variable, Objects.requireNonNull(def.variables.get(variable.spec.name())), problems);
    }
    def.constants.values().forEach(constant -> constant(constant, def, problems));
    Report report = new Report(problems);
    boolean leaf = state.children.length == 0;
    report.setting("type", def.type, state.parallel && leaf, "a parallel state needs children");
    report.setting("history", def.history, isIdle(state.spec.history(), state), noHistory(state));
    report.setting(
        "select",
        def.select,
        Setting.or(def.select, Selection.ENTRY) != state.spec.select(),
        "the state has no child to pick");
    report.code("initial", def.initial, state.parallel, "a parallel state enters all its children");
    if (!state.isRoot()) {
      report.code(
          "weight",
          def.weight,
          state.holder().spec.select() == Selection.ENTRY,
          "the parent has no 'select: random' or 'select: best'");
      report.code(
          "blocks",
          def.blocks.isEmpty() ? null : def.blocks.get(0),
          !state.isInFsm(),
          "a region is not replaced by its siblings");
    }
    resets(state, def, report);
    if (usage.alwaysExits(state)) {
      exitState(def, report);
    } else {
      jobs(state, def, report);
    }
  }

  private void constant(ConstantDef constant, StateDef def, Problems problems) {
    if (!constant.read && !usage.hasGame) {
      List<String> used =
          def.constants.values().stream()
              .limit(MOST_TO_SUGGEST)
              .filter(other -> other.read)
              .map(other -> other.name.value())
              .toList();
      String nearest = Names.nearest(constant.name.value(), used);
      problems.warning(
          constant.name.place(),
          "the constant '"
              + constant.name.value()
              + "' is unused: no expression or action names it. "
              + (nearest == null ? "" : "Did you mean '" + nearest + "'? ")
              + "Check its spelling, or remove it, unless the game's code needs it.");
    }
  }

  private void jobs(StateNode state, StateDef def, Report report) {
    report.setting(
        "fails",
        def.fails,
        state.spec.fails() && !usage.mayExit(state),
        "only an exit state fails its FSM, and this has no 'type: exit'");
    // The root of a part is asked by its host.
    boolean unasked = !state.isRoot() && !outcomes.isAsked(state);
    String why =
        "it changes no state by itself, and no transition asks for succeeded() or failed()";
    report.code("succeedWhen", def.succeedWhen, unasked, why);
    report.code("failWhen", def.failWhen, unasked, why);
    def.handlers.forEach(
        (event, block) -> {
          StateNode deferrer = usage.deferrer(state, state.chart.indexOf(new Event(event)));
          if (deferrer != null) {
            report.block(block, deferrer.path() + " defers this event");
          }
        });
  }

  private void variable(VariableNode variable, VariableDef def, Problems problems) {
    String subject = "the variable '" + variable.spec.name() + "' is unused: ";
    boolean trigger = def.type == VariableType.TRIGGER;
    boolean read = usage.read.get(variable.index);
    if (trigger && !read) {
      problems.warning(
          def.name.place(),
          subject + "no transition reads this trigger. Use it in a 'when', or remove it.");
    } else if (!read
        && !usage.written.get(variable.index)
        && !usage.hasGame
        && def.type != VariableType.OBJECT) {
      problems.warning(
          def.name.place(),
          subject
              + "no expression or action names it. Remove it, unless the game's code needs it.");
    } else {
      new Report(problems).setting("hold", def.hold, !trigger, "only a trigger is held");
    }
  }

  private void resets(StateNode state, StateDef def, Report report) {
    boolean forced = machine.forceResetVariables != null;
    report.setting(
        "resetVariables",
        def.resetVariables,
        forced || state.variables.length == 0,
        forced ? "'forceResetVariables' overrides it" : "the state has no variables");
    forced = machine.forceResetNested != null;
    report.setting(
        "resetNested",
        def.resetNested,
        forced || state.children.length == 0,
        forced ? "'forceResetNested' overrides it" : "the state has no children");
  }

  private static void exitState(StateDef def, Report report) {
    String why = "an exit state is exited at once";
    def.hooks.forEach(
        (hook, block) -> {
          if (hook != Hook.INIT && hook != Hook.ENTER && hook != Hook.EXIT) {
            report.block(block, why);
          }
        });
    def.handlers.values().forEach(block -> report.block(block, why));
    def.labels.values().forEach(block -> report.block(block, why));
    report.code("leaveWhen", def.leaveWhen, true, why);
    report.code("succeedWhen", def.succeedWhen, true, why);
    report.code("failWhen", def.failWhen, true, why);
    report.at("defer", def.defer.isEmpty() ? null : def.defer.get(0).place(), why);
  }

  static void settings(
      TransitionNode transition, TransitionDef def, Usage usage, Problems problems) {
    Report report = new Report(problems);
    StateNode target = transition.target;
    report.setting(
        "reenter",
        def.reenter,
        transition.spec.reenter() && (!transition.isAny() || target == null),
        "it is for a transition with a target in an 'any' list");
    report.setting("every", def.every, def.event != null, "an event transition is not polled");
    report.setting(
        "force",
        def.force,
        transition.spec.force() && usage.holding.isEmpty(),
        "no state has 'leaveWhen'");
    if (target == null) {
      report.setting("history", def.history, true, "a pop has no target");
      report.at("label", def.label == null ? null : def.label.place(), "a pop has no target");
    } else {
      report.setting(
          "history",
          def.history,
          isIdle(Setting.or(def.history, History.NONE), target),
          noHistory(target));
    }
  }

  private static boolean isIdle(History history, StateNode state) {
    return history != History.NONE
        && (state.children.length == 0 || (state.parallel && history == History.SHALLOW));
  }

  private static String noHistory(StateNode state) {
    return "'"
        + state.name()
        + (state.parallel
            ? "' is parallel, so only deep history applies to it"
            : "' has no child to remember");
  }

  /** Words the warning about a setting, if that was given. */
  private record Report(Problems problems) {
    void setting(String key, @Nullable Setting<?> setting, boolean idle, String why) {
      at(key, setting != null && idle ? setting.place() : null, why);
    }

    void code(String key, @Nullable Code code, boolean idle, String why) {
      at(key, code != null && idle ? code.place() : null, why);
    }

    void block(StateDef.Block block, String why) {
      at(block.key().value(), block.code().isEmpty() ? null : block.key().place(), why);
    }

    void at(String key, @Nullable Place place, String why) {
      if (place != null) {
        problems.warning(place, "'" + key + "' is unused: " + why + ". Remove it.");
      }
    }
  }
}
