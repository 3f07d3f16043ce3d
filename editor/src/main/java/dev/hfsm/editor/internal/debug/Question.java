package dev.hfsm.editor.internal.debug;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.editor.internal.Shown;
import dev.hfsm.internal.syntax.Printer;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.plan.Term;
import dev.hfsm.runtime.internal.world.Inspection;
import dev.hfsm.table.internal.Activations;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A condition, compiled part by part so that each can tell its value. */
final class Question {
  private final Inspection inspection;
  private final Crowd crowd;
  private final StateNode state;
  private final @Nullable TransitionNode transition;
  private final Expr expr;
  private final Part.Kind kind;
  private final Operand whole;
  private final List<Question> parts = new ArrayList<>();
  private final List<Operand> terms = new ArrayList<>();

  /** For an outcome: the conditions of each state that it has been asked of, with their keys. */
  private final Map<StateNode, Map<String, Question>> outcomeConditions = new HashMap<>();

  /** For a timer or a counter, what it must reach. */
  private final @Nullable Operand goal;

  private record Operand(String text, ValueType type, boolean readsPayload, Term value) {}

  /** Compiles a transition's condition, or without a transition one of the state's own. */
  Question(Inspection inspection, StateNode state, @Nullable TransitionNode transition, Expr expr) {
    this.inspection = inspection;
    this.crowd = inspection.crowd();
    this.state = state;
    this.transition = transition;
    this.expr = expr;
    kind = kindOf(expr);
    whole = term(expr);
    if (kind == Part.Kind.TEST) {
      Expr test = expr instanceof Expr.Not not ? not.operand() : expr;
      test.operands().forEach(this::addTerms);
    } else {
      expr.operands().forEach(this::addParts);
    }
    if (expr instanceof Expr.After after && after.max() != null && transition != null) {
      goal =
          new Operand("drawn", ValueType.FLOAT, false, inspection.compileWait(after, transition));
      terms.add(goal);
    } else {
      boolean hasGoal = expr instanceof Expr.Updates || expr instanceof Expr.After;
      goal = hasGoal ? term(expr.operands().get(0)) : null;
    }
  }

  private static Part.Kind kindOf(Expr expr) {
    if (expr instanceof Expr.Not not) {
      return not.operand() instanceof Expr.And || not.operand() instanceof Expr.Or
          ? Part.Kind.NOT
          : Part.Kind.TEST;
    }
    return expr instanceof Expr.And
        ? Part.Kind.AND
        : expr instanceof Expr.Or ? Part.Kind.OR : Part.Kind.TEST;
  }

  private void addParts(Expr operand) {
    if (kind != Part.Kind.NOT && kindOf(operand) == kind) {
      operand.operands().forEach(this::addParts);
    } else {
      parts.add(new Question(inspection, state, transition, operand));
    }
  }

  private void addTerms(Expr operand) {
    if (varies(operand)) {
      Operand term = term(operand);
      if (terms.stream().noneMatch(other -> other.text.equals(term.text))) {
        terms.add(term);
      }
      operand.operands().forEach(this::addTerms);
    }
  }

  private static boolean varies(Expr expr) {
    return expr.parts()
        .anyMatch(
            part ->
                part instanceof Expr.Call
                    || part instanceof Expr.After
                    || part instanceof Expr.Updates
                    || (part.operands().isEmpty() && !(part instanceof Expr.Constant)));
  }

  private Operand term(Expr part) {
    return new Operand(
        new Printer(crowd.chart).print(part),
        part.type(),
        part.parts().anyMatch(Expr.Payload.class::isInstance),
        inspection.compile(part, state, transition));
  }

  /**
   * Evaluates every part, also those that a pass would skip.
   *
   * @param hasPayload whether the transition's event is at hand
   */
  Part ask(int row, boolean hasPayload) {
    if (kind == Part.Kind.TEST) {
      return test(row, hasPayload);
    }
    List<Part> answers = new ArrayList<>();
    for (Question part : parts) {
      answers.add(part.ask(row, hasPayload));
    }
    return new Part(kind, whole.text, combine(answers), null, List.of(), null, answers);
  }

  private @Nullable Boolean combine(List<Part> answers) {
    boolean decisive = kind == Part.Kind.OR;
    boolean unknown = false;
    for (Part answer : answers) {
      Boolean holds = answer.holds();
      if (holds == null) {
        unknown = true;
      } else if (kind == Part.Kind.NOT) {
        return !holds;
      } else if (holds == decisive) {
        return decisive;
      }
    }
    return unknown ? null : !decisive;
  }

  private Part test(int row, boolean hasPayload) {
    List<Part.Reading> readings = new ArrayList<>();
    try {
      for (Operand term : terms) {
        if (hasPayload || !term.readsPayload) {
          readings.add(
              new Part.Reading(term.text, Shown.of(valueOf(term), term.type == ValueType.ENTITY)));
        }
      }
      if (whole.readsPayload && !hasPayload) {
        return new Part(kind, whole.text, null, null, readings, null, List.of());
      }
      Float progress = readClock(row, readings);
      boolean holds = Boolean.TRUE.equals(valueOf(whole));
      if (holds && expr instanceof Expr.After && progress != null && progress < 1) {
        readings.add(new Part.Reading("early by", new Shown("a rounding error")));
      }
      return new Part(
          kind, whole.text, holds, null, readings, progress, explainOutcome(row, readings));
    } catch (Throwable thrown) {
      return new Part(kind, whole.text, null, Shown.describe(thrown), readings, null, List.of());
    }
  }

  /** Adds the reading of a stored outcome, or else returns the conditions that stand in for one. */
  private List<Part> explainOutcome(int row, List<Part.Reading> readings) {
    if (!((expr instanceof Expr.Not not ? not.operand() : expr) instanceof Expr.Outcome)) {
      return List.of();
    }
    Boolean stored = inspection.outcomeOf(subject());
    if (stored != null || inspection.awaitsTask(subject())) {
      readings.add(
          stored == null
              ? new Part.Reading("task", new Shown("open"))
              : new Part.Reading("outcome", new Shown(stored ? "success" : "failure")));
    }
    List<Part> conditions = new ArrayList<>();
    if (stored == null) {
      outcomeConditions
          .computeIfAbsent(subject(), this::conditionsOf)
          .forEach(
              (key, question) -> {
                Part answer = question.ask(row, false);
                conditions.add(
                    new Part(
                        Part.Kind.TEST,
                        key,
                        answer.holds(),
                        null,
                        List.of(),
                        null,
                        List.of(answer)));
              });
    }
    return conditions;
  }

  private Map<String, Question> conditionsOf(StateNode asked) {
    Map<String, Question> conditions = new TreeMap<>();
    if (asked.spec.failWhen() != null) {
      conditions.put("failWhen", new Question(inspection, asked, null, asked.spec.failWhen()));
    }
    if (asked.spec.succeedWhen() != null) {
      conditions.put(
          "succeedWhen", new Question(inspection, asked, null, asked.spec.succeedWhen()));
    }
    return conditions;
  }

  /** Adds the reading of a timer or a counter, and returns its progress if that is known. */
  private @Nullable Float readClock(int row, List<Part.Reading> readings) throws Throwable {
    Expr test = expr instanceof Expr.Not not ? not.operand() : expr;
    StateNode subject = subject();
    float reached;
    if (test instanceof Expr.Updates updates) {
      Activations slot = crowd.table.paths.activations(subject);
      reached = (updates.physics() ? slot.physicsUpdates : slot.updates).get(row);
      readings.add(0, new Part.Reading("count", new Shown(reached)));
    } else if (test instanceof Expr.After) {
      reached = (float) crowd.table.paths.timer(row, subject);
      readings.add(0, new Part.Reading("timer", new Shown(reached)));
    } else {
      return null;
    }
    if (goal != null && valueOf(goal) instanceof Number wanted) {
      return reached < wanted.floatValue() ? reached / wanted.floatValue() : 1f;
    }
    return null;
  }

  private StateNode subject() {
    return transition == null ? state : inspection.sourceOf(transition);
  }

  private @Nullable Object valueOf(Operand term) throws Throwable {
    return inspection.valueOf(term.value, term.type, subject());
  }
}
