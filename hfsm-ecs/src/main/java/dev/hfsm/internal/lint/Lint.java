package dev.hfsm.internal.lint;

import dev.hfsm.Problem;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.runtime.internal.BoundMachine;
import java.util.List;

/** Runs all searches for flaws. */
public final class Lint {
  private static final String UNREACHABLE = "this state is unreachable: ";

  private Lint() {}

  /** Returns whether a machine that uses or extends a file can make a warning about it untrue. */
  public static boolean dependsOnHosts(Problem problem) {
    return problem.severity() == Problem.Severity.WARNING
        && (problem.message().contains(" is unused: ")
            || problem.message().startsWith(UNREACHABLE));
  }

  /** Reports the flaws of a machine, at the places of the definition that it was made from. */
  public static void run(MachineDef definition, BoundMachine machine, Problems problems) {
    ChartModel chart = machine.chart;
    Usage usage = new Usage(machine);
    Outcomes outcomes = new Outcomes(chart, usage);
    Reach reach = new Reach(chart, usage, outcomes);
    Exits exits = new Exits(chart, usage, outcomes);
    JobFlaws jobs = new JobFlaws(usage, outcomes);
    EndlessSteps endless = new EndlessSteps(usage, outcomes);
    Habits habits = new Habits(chart, usage);
    TransitionFlaws transitions =
        new TransitionFlaws(usage, habits, jobs, new Shadows(chart, usage, outcomes));
    Unused unused = new Unused(definition, usage, outcomes);
    unused.events(chart, problems.in(definition.root));
    List<StateDef> defs = definition.root.withDescendants();
    Namesakes namesakes = new Namesakes(defs);
    for (StateNode state : chart.states) {
      StateDef def = defs.get(state.index);
      Problems here = problems.in(def);
      if (reach.includes(state)) {
        transitions.check(state, def, here);
        jobs.check(state, def, here);
        unused.check(state, def, here);
        namesakes.check(def, problems);
        WrittenCall.allIn(def)
            .forEach(
                call -> {
                  Misspellings.check(call, here);
                  habits.check(call, here);
                });
        habits.conditions(state, def, here);
        Habits.secondRequests(def, here);
        if (endless.isAwaitedInVain(state)) {
          here.note(def.name.place(), EndlessSteps.message(state));
        } else if (exits.isDeadEnd(state)) {
          here.note(
              def.name.place(),
              "this state is a dead end: nothing leads out of it. If that is not meant, add a transition, or give it 'type: exit'.");
        }
      } else {
        String why = reach.whyNot(state, () -> namesakes.cause(def));
        if (why != null) {
          here.warning(def.name.place(), UNREACHABLE + why);
        }
      }
    }
  }
}
