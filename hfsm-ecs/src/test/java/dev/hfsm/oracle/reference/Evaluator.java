package dev.hfsm.oracle.reference;

import dev.hfsm.oracle.reference.Model.Var;

/** Evaluates expressions for one entity, on boxed values. */
public final class Evaluator {
  private final Interpreter entity;

  /**
   * Whether no result depends on what is being evaluated, or the rules leave the order open. The
   * engine may then skip it, so the game's code must not throw.
   */
  public boolean optional;

  Evaluator(Interpreter entity) {
    this.entity = entity;
  }

  static boolean reached(double elapsed, float seconds) {
    return elapsed >= lessTolerance(seconds);
  }

  /** Shortens a wait by one part in a million, and by a millisecond at most. */
  static double lessTolerance(float seconds) {
    return seconds - Math.min(seconds * 1e-6, 1e-3);
  }

  public boolean test(Term term, Context context) {
    return (Boolean) value(term, context);
  }

  /** Tests a whole condition, in which a batch condition may throw. */
  boolean holds(Term condition, Context context, boolean mayBeSkipped) {
    boolean before = optional;
    optional |= mayBeSkipped;
    try {
      return test(condition, context);
    } catch (Cut cut) {
      if (cut.reason != Cut.Reason.UNANSWERED) {
        throw cut;
      }
      return false;
    } finally {
      optional = before;
    }
  }

  public float number(Term term, Context context) {
    return ((Number) value(term, context)).floatValue();
  }

  Object value(Term term, Context context) {
    return switch (term.form()) {
      case LITERAL -> term.literal();
      case WORD -> word(term.name());
      case OPERATOR -> Arithmetic.apply(term, arg -> value(arg, context));
      default -> call(term, context);
    };
  }

  /** Returns the seconds that a call of {@code after} waits. */
  float seconds(Term after, Context context) {
    float min = number(after.arg(0), context);
    if (after.args().size() == 1) {
      return min;
    }
    float max = number(after.arg(1), context);
    int call = 0;
    while (!isSame(context.arc().randomWaits.get(call), after)) {
      call++;
    }
    return min + Dice.share(entity.slot(context.state()).luck, context.arc(), call) * (max - min);
  }

  @SuppressWarnings("ReferenceEquality") // Two equal calls in one condition wait differently.
  private static boolean isSame(Term a, Term b) {
    return a == b;
  }

  private Object word(String name) {
    Var variable = entity.model.variables.get(name);
    if (variable != null) {
      return entity.variables.get(variable);
    }
    if (entity.model.constants.containsKey(name)) {
      entity.count("constant");
      return entity.model.constants.get(name);
    }
    return name.equals("none") ? null : name;
  }

  private Object call(Term term, Context c) {
    Node subject = c.isOutside() ? entity.model.root : c.state();
    Slot slot = entity.slot(subject);
    entity.count(term.name());
    return switch (term.name()) {
      case "min", "max", "abs", "int" -> Arithmetic.apply(term, arg -> value(arg, c));
      case "random" -> entity.dice.between(number(term.arg(0), c), number(term.arg(1), c));
      case "payload" -> c.payload();
      case "after" -> reached(slot.timer, seconds(term, c));
      case "updates" -> slot.updates >= number(term.arg(0), c);
      case "physicsUpdates" -> slot.physicsUpdates >= number(term.arg(0), c);
      case "finished" -> entity.outcomes.isFinished(subject);
      case "succeeded" -> Boolean.TRUE.equals(entity.outcomes.of(subject));
      case "failed" -> Boolean.FALSE.equals(entity.outcomes.of(subject));
      case "reached" -> entity.outcomes.hasReached(entity.model.state(term.word(0)));
      case "exited" -> slot.exitedManually;
      case "in" -> entity.isActive(entity.model.state(term.word(0)));
      case "since" -> since(entity.slot(entity.model.state(term.word(0))));
      case "animationFinished" ->
          subject.animation == null || !entity.game.isPlaying(entity, subject.animation);
      default -> entity.game.answer(entity, term, c);
    };
  }

  private float since(Slot slot) {
    return slot.isEntered() ? 0 : (float) (entity.clock - slot.lastExit);
  }
}
