package dev.hfsm.oracle;

import dev.hfsm.oracle.reference.Actions;
import dev.hfsm.oracle.reference.Hearing;
import dev.hfsm.oracle.reference.Node;
import dev.hfsm.oracle.reference.Tally;
import dev.hfsm.runtime.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Lists what a run must have exercised. Keys count when they take part, not when they are written.
 */
final class Coverage {
  private static final String KEYS =
      """
      events:, variables:, states:, initial:, handle:, labels:, any:, behavior:, transitions:, blocks:
      process: frame-and-physics, process: frame, process: physics, process: manual
      priority: inner-first, priority: outer-first, forceResetVariables:, forceResetNested:
      type: exit, type: parallel, type: choice, history: shallow, history: deep, resetVariables:
      resetNested:, animation:, select: random, select: best, weight:, leaveWhen:, hold:
      transition to:, transition push:, transition pop:, transition when:, transition event:
      transition do:, transition label:, transition reenter:, transition clear:, transition force:
      transition history: none, transition history: shallow, transition history: deep
      transition every:, transition carry:, transition next:, transition succeeds:, transition fails:
      constants:, tags:, components:, from:, type: sequence, type: fallback, fails:, task:, defer:
      """;
  private static final String CALLS =
      """
      after, updates, physicsUpdates, finished, exited, animationFinished, in, since, payload, random
      min, max, abs, int, trigger, send, raise, cancel, consume, label, pushQueued
      setEntry, setExit, setOnlyExit, setNormal, wait in a label, waitUntil in a label
      start, step, physicsStep, activate, deactivate, interval, timeScale, flagOff, setAll
      broadcast, input, told send, told trigger, told raise, told goTo
      refused start, refused pushQueued, refused setEntry, refused setExit, refused setOnlyExit
      refused setNormal, second pass, held transition, fault
      ranking in an event's pass, pop of an inner push, pop of the root's push, constant, bool weight
      if, succeed, fail, succeeded, failed, reached, succeedWhen holds, failWhen holds
      restart on resuming, job, fetch, answer, answer while paused, cancelled task, task started again
      raised event deferred, queued event deferred, second pass deferred
      moveWorld, loadInPlace, rollBack, reload, revise, upgrade, reload enters, failToAdd, files
      work, post, worker
      """;

  private static final String THROWERS =
      """
      an action, a thread-safe action, a behavior, a condition, a measure, a batch condition
      a listener, the animator, a task, a cancel, a store, a getter
      """;

  private Coverage() {}

  /** Returns the count of everything that is required. */
  static Map<String, Long> counts(Tally tally) {
    List<String> required = new ArrayList<>(List.of((KEYS + CALLS).split(", |\n")));
    Node.HOOKS.forEach(hook -> required.add(hook + ":"));
    Actions.REQUESTS.forEach(request -> required.addAll(List.of(request, "refused " + request)));
    Arrays.stream(Refusal.values()).forEach(reason -> required.add(reason.name()));
    Arrays.stream(Hearing.values()).forEach(signal -> required.add(signal.name()));
    Arrays.stream(THROWERS.split(", |\n")).forEach(code -> required.add("throw from " + code));
    Arrays.stream(Arrival.values()).forEach(way -> required.add("arrival " + way));
    for (Departure way : Departure.values()) {
      required.addAll(List.of("departure " + way, "departure " + way + " in a callback"));
    }
    Map<String, Long> counts = new LinkedHashMap<>();
    required.forEach(feature -> counts.put(feature, tally.of(feature)));
    return counts;
  }
}
