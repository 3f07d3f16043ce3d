package dev.hfsm.internal.check;

import dev.hfsm.chart.Resume;
import dev.hfsm.chart.StateType;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.TransitionSpec;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.Word;
import dev.hfsm.internal.syntax.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks the keys by which a state is a job, or a step of one. */
record JobChecker(StateDef def, CodeChecker code) {
  static boolean isOrdered(StateType type) {
    return type == StateType.SEQUENCE || type == StateType.FALLBACK;
  }

  void checkType() {
    if (def.type != null
        && isOrdered(def.type.value())
        && def.children.isEmpty()
        && def.parent != null) {
      code.problems()
          .error(
              def.type.place(),
              "a "
                  + Words.of(def.type.value())
                  + " needs children, which are its steps. Add 'states', or remove 'type'.");
    }
  }

  /** Returns the two transitions of a child of a sequence or fallback, and none for any other. */
  List<TransitionSpec> impliedTransitions() {
    if (def.parent == null || !isOrdered(def.parent.declaredType())) {
      return List.of();
    }
    boolean goesOnAfter = def.parent.declaredType() == StateType.SEQUENCE;
    return List.of(implied(false, goesOnAfter), implied(true, goesOnAfter));
  }

  private TransitionSpec implied(boolean success, boolean goesOnAfter) {
    int next = success == goesOnAfter ? code.symbols().outline.nextSibling(def) : ChartSpec.NONE;
    Transition.Kind finish = success ? Transition.Kind.SUCCEED : Transition.Kind.FAIL;
    return TransitionSpec.onOutcome(
        success, next == ChartSpec.NONE ? finish : Transition.Kind.TO, next);
  }

  boolean fails() {
    if (def.fails == null || !def.fails.value()) {
      return false;
    } else if (def.parent != null && def.parent.declaredType() == StateType.PARALLEL) {
      code.problems()
          .error(
              def.fails.place(),
              "'fails' is for an exit state, and a region cannot be one. Move it to an exit state inside, or write 'failWhen'.");
    }
    return true;
  }

  boolean restartsOnResume() {
    if (def.onResume == null || def.onResume.value() != Resume.RESTART) {
      return false;
    } else if (def.children.isEmpty()) {
      code.problems()
          .error(
              def.onResume.place(),
              "'onResume: restart' starts a state's children over, and this one has none. Move it to the parent, or use the 'resume' hook.");
    }
    return true;
  }

  @Nullable Invocation task() {
    if (def.task == null) {
      return null;
    } else if (def.declaredType() == StateType.EXIT || def.declaredType() == StateType.CHOICE) {
      code.problems()
          .error(
              def.task.place(),
              "a state of the type "
                  + Words.of(def.declaredType())
                  + " is left at once, so it cannot wait for a task. Move the task to a state before it.");
    }
    return code.invocation(def.task, Word.Kind.TASK);
  }
}
