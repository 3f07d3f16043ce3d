package dev.hfsm.internal.check;

import dev.hfsm.chart.StateType;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.Limits;
import dev.hfsm.chart.internal.TransitionSpec;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Setting;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.TransitionDef;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks a transition. */
final class TransitionChecker {
  static final String ROOT_AS_TARGET =
      "the root cannot be entered again. Name a state inside it, or use restart().";
  static final Expr ALWAYS = new Expr.Constant(ValueType.BOOL, true);

  private static final Expr NEVER = new Expr.Constant(ValueType.BOOL, false);

  private TransitionChecker() {}

  /**
   * Checks a list. Of the transitions that one with several events became, only the first is read.
   */
  static List<TransitionSpec> check(List<TransitionDef> list, CodeChecker code) {
    List<TransitionSpec> specs = new ArrayList<>();
    Set<String> events = new HashSet<>();
    for (TransitionDef def : list) {
      if (def.twin == null || def.event == null) {
        events.clear();
        specs.add(check(def, code));
      } else {
        specs.add(
            specs
                .get(specs.size() - 1)
                .withEvent(code.symbols().event(def.event, code.problems())));
      }
      if (def.event != null && !events.add(def.event.value())) {
        code.problems()
            .error(
                def.event.place(),
                "duplicate event " + Problems.quote(def.event.value()) + ". Remove one.");
      }
    }
    return List.copyOf(specs);
  }

  private static TransitionSpec check(TransitionDef def, CodeChecker code) {
    Problems problems = code.problems();
    Symbols symbols = code.symbols();
    StateDef target = def.target == null ? null : code.state(def.target);
    if (def.target != null && target != null && target.parent == null) {
      problems.error(def.target.place(), ROOT_AS_TARGET);
    }
    if (def.when.isEmpty() && def.event == null && !def.damaged) {
      problems.error(
          def.place,
          "the transition"
              + (def.target == null ? "" : " to " + Problems.quote(def.target.text().value()))
              + " has neither 'when' nor 'event'. Add one; \"always\" is 'when: true'.");
    }
    if (def.clear != null && def.clear.value() && def.kind != Transition.Kind.TO) {
      problems.error(def.clear.place(), "'clear' goes only with 'to'. Remove it.");
    }
    boolean polled = def.event == null;
    Expr when = when(def, polled ? Site.POLLED_WHEN : Site.EVENT_WHEN, code);
    if (when != null
        && def.carry != null
        && def.carry.value()
        && when.parts().filter(Expr.After.class::isInstance).count() != 1) {
      problems.error(
          def.carry.place(),
          "'carry' passes on the overshoot of a timer, so 'when' needs exactly one after(...). Change it, or remove 'carry'.");
    }
    float every = Seconds.of(def.every, "every", code);
    return new TransitionSpec(
        def.kind,
        symbols.outline.index(target),
        def.event == null ? ChartSpec.NONE : symbols.event(def.event, problems),
        when == null ? ALWAYS : popsRegion(def, code) ? NEVER : when,
        code.actions(def.actions, polled ? Site.ACTION : Site.EVENT_ACTION),
        def.label == null || target == null
            ? ChartSpec.NONE
            : symbols.label(target, def.label, problems),
        def.history == null || target == null ? null : def.history.value(),
        Setting.or(def.reenter, false),
        Setting.or(def.clear, false),
        Setting.or(def.force, false),
        polled ? every : 0,
        Setting.or(def.carry, false) && !popsRegion(def, code),
        false,
        def.comment);
  }

  /**
   * A region is in no FSM, so it cannot be popped. That is only a warning; the engine is spared it.
   */
  private static boolean popsRegion(TransitionDef def, CodeChecker code) {
    StateDef parent = code.holder().parent;
    return def.kind == Transition.Kind.POP
        && !code.amongChildren()
        && parent != null
        && parent.declaredType() == StateType.PARALLEL;
  }

  /** Joins the conditions, or gives null if one has an error. */
  private static @Nullable Expr when(TransitionDef def, Site site, CodeChecker code) {
    List<Expr> parts =
        def.when.stream()
            .map(each -> code.expression(each, ValueType.BOOL, site))
            .filter(Objects::nonNull)
            .toList();
    if (parts.size() < def.when.size()) {
      return null;
    }
    if (parts.size() > 1
        && parts.size() + parts.stream().mapToInt(TransitionChecker::depth).max().orElse(0)
            > Limits.EXPRESSION_DEPTH) {
      code.problems()
          .error(
              def.place,
              "the conditions together are deeper than the limit of "
                  + Limits.EXPRESSION_DEPTH
                  + " levels. Join some in the game's code.");
      return null;
    }
    return parts.stream().reduce(Expr.And::new).orElse(ALWAYS);
  }

  private static int depth(Expr expr) {
    return 1 + expr.operands().stream().mapToInt(TransitionChecker::depth).max().orElse(0);
  }
}
