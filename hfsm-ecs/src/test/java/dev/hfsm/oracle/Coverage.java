package dev.hfsm.oracle;

import dev.hfsm.oracle.reference.Actions;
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
      transition every:, transition carry:
      """;
  private static final String CALLS =
      """
      after, updates, physicsUpdates, finished, exited, animationFinished, in, since, payload, random
      min, max, abs, int, trigger, send, raise, cancel, consume, label, pushQueued
      setEntry, setExit, setOnlyExit, setNormal, wait in a label, waitUntil in a label
      start, step, physicsStep, activate, deactivate, interval, timeScale, flagOff, delete, remove
      broadcast, input, told spawn, told delete, told send, told trigger, told raise, told goTo
      refused start, refused pushQueued, refused setEntry, refused setExit, refused setOnlyExit
      refused setNormal, second pass, held transition, fault
      """;

  private Coverage() {}

  /** Returns the count of everything that is required. */
  static Map<String, Long> counts(Tally tally) {
    List<String> required = new ArrayList<>(List.of((KEYS + CALLS).split(", |\n")));
    Node.HOOKS.forEach(hook -> required.add(hook + ":"));
    Actions.REQUESTS.forEach(request -> required.addAll(List.of(request, "refused " + request)));
    Arrays.stream(Refusal.values()).forEach(reason -> required.add(reason.name()));
    Map<String, Long> counts = new LinkedHashMap<>();
    required.forEach(feature -> counts.put(feature, tally.of(feature)));
    return counts;
  }
}
