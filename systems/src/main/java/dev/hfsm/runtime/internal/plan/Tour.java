package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.StateNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The order in which a sweep of one hook visits a page's states. It asks each state for its rows,
 * in document order. Below a <em>wide</em> state that would take longer than asking each row for
 * its state, so there it goes row by row.
 */
public final class Tour {
  private static final int MOST_CHILDREN = 24;
  private static final StatePlan[] NONE = {};

  /** The states that have the hook or are wide, but none below a wide one. */
  public final StatePlan[] stops;

  /** The same with those that lack the hook, for listeners. */
  public final StatePlan[] allStops;

  /** By state, 1 if it or a descendant has the hook. The root, which is no child, has 0. */
  public final byte[] busy;

  /** How many rounds a sweep over many pages takes. No row has two hooks in one round. */
  public final int rounds;

  /** The calls that end a hook and are the same for all rows, which run at the end of a round. */
  public final Errand[] errands;

  /** By round, the stops that have more to do than that; and those with the silent ones. */
  private final StatePlan[][] byRound;

  private final StatePlan[][] allByRound;

  private final boolean[] wide;

  /** A state, the round of its hook, and the index of the site that ends it. */
  public record Errand(StateNode state, int round, int site) {}

  Tour(StatePlan[] states, Hook hook) {
    wide = new boolean[states.length];
    busy = new byte[states.length];
    int[] busyChildren = new int[states.length];
    for (int index = states.length - 1; index > 0; index--) {
      if (states[index].hook(hook).length > 0 || busyChildren[index] > 0) {
        busy[index] = 1;
        busyChildren[states[index].node.holder().index]++;
      }
    }
    List<StatePlan> visited = new ArrayList<>();
    for (int index = 0; index < states.length; ) {
      StateNode node = states[index].node;
      visited.add(states[index]);
      wide[index] = !node.parallel && busyChildren[index] > MOST_CHILDREN;
      index = wide[index] ? node.end : index + 1;
    }
    allStops = visited.toArray(StatePlan[]::new);
    stops = Audience.those(allStops, state -> state.hook(hook).length > 0 || isWide(state));
    int[] roundOf = new int[states.length];
    rounds = number(states, states[0].node, hook, 0, roundOf);
    errands =
        Arrays.stream(stops)
            .filter(state -> endsInErrand(state, hook))
            .map(
                state ->
                    new Errand(state.node, roundOf[state.index], lastOp(state, hook).site().index))
            .toArray(Errand[]::new);
    Predicate<StatePlan> hasMore =
        state -> !endsInErrand(state, hook) || state.hook(hook).length > 1;
    byRound = byRound(Audience.those(stops, hasMore), roundOf, rounds + 1);
    allByRound = byRound(Audience.those(allStops, hasMore), roundOf, rounds + 1);
  }

  public boolean endsInErrand(StatePlan state, Hook hook) {
    return state.hook(hook).length > 0 && !isWide(state) && lastOp(state, hook).isFixedCall();
  }

  private static Op lastOp(StatePlan state, Hook hook) {
    return state.hook(hook)[state.hook(hook).length - 1];
  }

  /** Returns the states that a round visits page by page, with listeners or without. */
  public StatePlan[] stopsIn(int round, boolean heard) {
    return round > rounds ? NONE : heard ? allByRound[round] : byRound[round];
  }

  /** Numbers the rounds of a state and all inside it, and returns the first that is free after. */
  private int number(StatePlan[] states, StateNode node, Hook hook, int round, int[] roundOf) {
    roundOf[node.index] = round;
    if (wide[node.index]) {
      return round + 1;
    }
    int inside = round + Math.min(states[node.index].hook(hook).length, 1);
    int end = inside;
    for (StateNode child : node.children) {
      end = Math.max(end, number(states, child, hook, node.parallel ? end : inside, roundOf));
    }
    return end;
  }

  private static StatePlan[][] byRound(StatePlan[] states, int[] roundOf, int count) {
    Map<Integer, List<StatePlan>> sorted =
        Arrays.stream(states).collect(Collectors.groupingBy(state -> roundOf[state.index]));
    return IntStream.range(0, count)
        .mapToObj(round -> sorted.getOrDefault(round, List.of()).toArray(StatePlan[]::new))
        .toArray(StatePlan[][]::new);
  }

  public boolean isWide(StatePlan state) {
    return wide[state.index];
  }
}
