package dev.hfsm.oracle.reference;

import java.util.ArrayList;
import java.util.List;

/** Chooses and takes transitions. */
final class Passes {
  private final Interpreter entity;
  private final List<Change> held = new ArrayList<>();
  private final List<Change> heldInThisPass = new ArrayList<>();
  boolean hadPolledPass;

  Passes(Interpreter entity) {
    this.entity = entity;
  }

  List<Change> pass(Signal signal, boolean polled) {
    entity.requireMachine();
    heldInThisPass.clear();
    List<Change> chosen = new ArrayList<>();
    boolean innerFirst = entity.model.innerFirst;
    for (Node state : entity.activeStates(innerFirst)) {
      for (List<Arc> list :
          innerFirst ? List.of(state.any, state.own) : List.of(state.own, state.any)) {
        Change offer = offer(list, signal, polled, chosen);
        if (offer != null && !overlapsAny(offer, chosen)) {
          chosen.add(offer);
        }
      }
    }
    if (polled) {
      hadPolledPass = true;
      entity.variables.polledPassHasChosen();
    }
    take(chosen);
    return chosen;
  }

  /** Runs the pass of a choice state. */
  void decide(Node choice) {
    if (!entity.isActive(choice) || entity.slot(choice).exitedManually) {
      return;
    }
    heldInThisPass.clear();
    Change offer = offer(choice.own, Signal.NONE, true, List.of());
    take(offer == null ? List.of() : List.of(offer));
  }

  private void take(List<Change> chosen) {
    for (Change change : chosen) {
      entity.crowd.tally.countAll(change.arc().settings);
      entity.variables.useUp(change.arc());
      if (held.removeIf(
          waiting -> waiting.arc() == change.arc() && waiting.source() == change.source())) {
        entity.count("held transition");
      }
    }
    chosen.forEach(entity.changes::take);
  }

  private Change offer(List<Arc> list, Signal signal, boolean withPolled, List<Change> chosen) {
    for (Arc arc : list) {
      Node source = arc.any ? entity.slot(arc.owner).current : arc.owner;
      if (source == null) {
        return null;
      }
      Node scope = arc.scope(source);
      boolean ends = arc.any && entity.isActive(arc.target) && !arc.keys.flag("reenter");
      if (ends
          && arc.event == null
          && arc.every == 0
          && !withPolled
          && holds(arc, source, Signal.NONE, true)) {
        entity.count("ranking in an event's pass");
        return null;
      }
      boolean impossible =
          arc.target != null && entity.changes.obstacle(scope, arc.target, arc.push) != null;
      Signal cause = withPolled ? released(arc, source) : null;
      if (cause == null && (arc.event == null ? withPolled : arc.event.equals(signal.event()))) {
        Signal own = arc.event == null ? Signal.NONE : signal;
        cause = holds(arc, source, own, ends || impossible || !chosen.isEmpty()) ? own : null;
      }
      if (cause != null && ends) {
        return null;
      }
      if (cause == null || impossible) {
        continue;
      }
      Change change =
          new Change(
              arc.kind,
              scope,
              source,
              arc.target,
              arc.keys.text("label", null),
              arc,
              cause,
              overshoot(arc, source, cause));
      if (arc.push || arc.keys.flag("force") || mayLeave(scope)) {
        return change;
      }
      if (!overlapsAny(change, chosen)) {
        hold(change);
      }
    }
    return null;
  }

  private boolean holds(Arc arc, Node source, Signal signal, boolean mayBeSkipped) {
    return isDue(arc, source)
        && entity.evaluator.holds(arc.when, context(arc, source, signal), mayBeSkipped);
  }

  private static boolean overlapsAny(Change change, List<Change> others) {
    return others.stream().anyMatch(other -> other.scope().overlaps(change.scope()));
  }

  private static Context context(Arc arc, Node source, Signal signal) {
    return new Context(source, arc, "NONE", null, signal.payload(), signal.message(), false);
  }

  private boolean isDue(Arc arc, Node source) {
    double timer = entity.slot(source).timer;
    return arc.every == 0 || period(arc, timer) != period(arc, timer - entity.frames.frameDelta);
  }

  private double period(Arc arc, double timer) {
    return Math.floor((timer + 1e-6 * arc.every) / arc.every + entity.dice.phase());
  }

  private double overshoot(Arc arc, Node source, Signal signal) {
    if (!arc.keys.flag("carry")) {
      return 0;
    }
    Term after = arc.when.parts().filter(part -> part.calls("after")).findFirst().orElseThrow();
    double late =
        entity.slot(source).timer - entity.evaluator.seconds(after, context(arc, source, signal));
    return Math.max(0, Math.min(late, entity.frames.frameDelta));
  }

  private boolean mayLeave(Node scope) {
    for (Node state : entity.inside(scope)) {
      boolean guarded = state.leaveWhen != null && !entity.slot(state).exitedManually;
      if ((guarded && !entity.evaluator.holds(state.leaveWhen, Context.of(state), true))
          || !mayLeave(state)) {
        return false;
      }
    }
    return true;
  }

  private void hold(Change change) {
    if (!overlapsAny(change, heldInThisPass)) {
      held.removeIf(other -> other.scope().overlaps(change.scope()));
      held.add(change);
      heldInThisPass.add(change);
    }
  }

  /** Returns the signal that a transition was held with, if nothing holds it back any more. */
  private Signal released(Arc arc, Node source) {
    for (Change change : held) {
      if (change.arc() == arc && change.source() == source && mayLeave(arc.scope(source))) {
        return change.signal();
      }
    }
    return null;
  }

  void dropHeldOf(Node source) {
    held.removeIf(change -> change.source() == source);
  }

  /** Keeps the held transitions that a reloaded machine still has. */
  void relink() {
    List<Change> old = List.copyOf(held);
    held.clear();
    for (Change change : old) {
      Arc arc = change.arc();
      (arc.any ? arc.owner.any : arc.owner.own)
          .stream().filter(now -> now.succeeds(arc)).forEach(now -> held.add(change.by(now)));
    }
  }

  void discard() {
    held.clear();
  }
}
