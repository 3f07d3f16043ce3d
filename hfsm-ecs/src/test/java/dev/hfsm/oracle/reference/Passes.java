package dev.hfsm.oracle.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Delivers events, and chooses and takes transitions. */
final class Passes {
  private final Interpreter entity;
  private final List<Change> held = new ArrayList<>();
  private final List<Change> heldInThisPass = new ArrayList<>();
  boolean hadPolledPass;
  boolean consumed;

  Passes(Interpreter entity) {
    this.entity = entity;
  }

  /** Delivers an event, and returns whether polled transitions took its turn. */
  boolean deliver(Signal signal, boolean queued) {
    entity.announce("delivered " + signal.event() + " " + signal.payload());
    consumed = false;
    for (Node state : entity.activeStates(true)) {
      if (!consumed && !entity.slot(state).exitedManually) {
        entity.actions.handle(state, signal);
      }
    }
    if (consumed) {
      return false;
    }
    List<Change> chosen = pass(signal, queued && !hadPolledPass && isAwaited(signal.event()));
    return !chosen.isEmpty()
        && chosen.stream().noneMatch(c -> signal.event().equals(c.arc().event));
  }

  private boolean isAwaited(String event) {
    for (Node state : entity.activeStates(false)) {
      Stream<Arc> any = entity.slot(state).current == null ? Stream.empty() : state.any.stream();
      if (Stream.concat(state.own.stream(), any).anyMatch(arc -> event.equals(arc.event))) {
        return true;
      }
    }
    return false;
  }

  List<Change> pass(Signal signal, boolean polled) {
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
      Signal cause = withPolled ? released(arc, source) : null;
      if (cause == null && (arc.event == null ? withPolled : arc.event.equals(signal.event()))) {
        Signal own = arc.event == null ? Signal.NONE : signal;
        cause =
            isDue(arc, source) && entity.evaluator.test(arc.when, context(arc, source, own))
                ? own
                : null;
      }
      if (cause == null) {
        continue;
      }
      if (arc.any
          && arc.target != null
          && entity.isActive(arc.target)
          && !arc.keys.flag("reenter")) {
        return null;
      }
      Node scope = arc.scope(source);
      if (arc.target != null && entity.changes.obstacle(scope, arc.target, arc.push) != null) {
        continue;
      }
      String kind = arc.target == null ? "pop" : arc.push ? "push" : "goTo";
      Change change =
          new Change(
              kind,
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
      if ((guarded && !entity.evaluator.test(state.leaveWhen, Context.of(state)))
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

  void discard() {
    held.clear();
  }
}
