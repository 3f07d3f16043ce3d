package dev.hfsm.runtime.internal.plan;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which answers a pass keeps, so that it asks the game nothing twice. */
final class Memos {
  /** How many sets of masks the calls share. */
  final int count;

  /** Whether a polled pass may call batch code. It then repeats, and so keeps every answer. */
  final boolean gathers;

  /** The sites whose question one pass may ask more than once. */
  private final Set<Site> repeated = new HashSet<>();

  private final Set<Site> inConditions = new HashSet<>();

  /** By question, its last site, on top of those in the ancestors of that one's state. */
  private final Map<Object, Deque<Site>> askers = new HashMap<>();

  private final Map<Object, Site> lastInParallel = new HashMap<>();

  /** The functions whose answers no mask can hold. */
  private final Set<String> varying = new HashSet<>();

  Memos(StatePlan[] states, List<Site> sites) {
    for (StatePlan state : states) {
      conditionsOf(state).flatMap(Node::parts).forEach(this::noteIfVarying);
    }
    for (StatePlan state : states) {
      for (TransitionPlan transition : state.script.transitions().toList()) {
        sitesIn(transition.when).forEach(site -> note(site, transition.carry != null));
      }
      Node.present(state.script.leaveWhen, state.script.failWhen, state.script.succeedWhen)
          .flatMap(Memos::sitesIn)
          .forEach(site -> note(site, true));
    }
    gathers =
        Arrays.stream(states)
            .flatMap(Memos::conditionsOf)
            .flatMap(Memos::sitesIn)
            .anyMatch(site -> site.isBatch);
    Map<Object, Integer> places = new HashMap<>();
    for (Site site : sites) {
      Object question = questionOf(site);
      if (!inConditions.contains(site) || !(gathers || repeated.contains(site))) {
        site.keepAnswersIn(Site.ONCE);
      } else if (!varying.contains(site.invocation.name())) {
        site.keepAnswersIn(places.computeIfAbsent(question, absent -> places.size()));
      }
    }
    count = places.size();
  }

  private static Stream<Node> conditionsOf(StatePlan state) {
    return Stream.concat(
        state.script.transitions().map(transition -> transition.when),
        Node.present(state.script.leaveWhen));
  }

  static Stream<Site> sitesIn(Node node) {
    return node.parts().filter(Site.class::isInstance).map(Site.class::cast);
  }

  private void noteIfVarying(Node node) {
    if (node instanceof Site site && !site.hasConstantArguments) {
      varying.add(site.invocation.name());
    } else if (node instanceof Term term && term.kind == Term.Kind.MEASURE) {
      varying.add(term.site().invocation.name());
    }
  }

  /** States come in document order. */
  private void note(Site site, boolean evaluatedAgain) {
    Object question = questionOf(site);
    inConditions.add(site);
    Deque<Site> outer = askers.computeIfAbsent(question, absent -> new ArrayDeque<>());
    while (!outer.isEmpty() && !outer.element().state.contains(site.state)) {
      outer.pop();
    }
    notePair(site, evaluatedAgain ? site : null);
    notePair(site, outer.peek());
    notePair(site, site.state.inParallel ? lastInParallel.put(question, site) : null);
    outer.push(site);
  }

  private void notePair(Site site, @Nullable Site other) {
    if (other != null) {
      repeated.add(site);
      repeated.add(other);
    }
  }

  /** Returns what is equal for two calls that may be the same question. */
  private Object questionOf(Site site) {
    String name = site.invocation.name();
    return varying.contains(name)
        ? name
        : Stream.concat(
                Stream.of(name),
                site.operands().stream()
                    .map(term -> term.object != null ? term.object : term.number))
            .toList();
  }
}
