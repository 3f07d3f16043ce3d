package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.StateNode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The order in which a sweep of one hook visits the states. */
public final class Tour {

  private static final StatePlan[] NONE = {};

  public final Hook hook;

  /** How many rounds a sweep over many pages takes. No row has two hooks in one round. */
  public final int rounds;

  public final boolean hasErrands;

  /** Whether any hook is more than an errand. */
  public final boolean hasStops;

  /** By state. */
  private final @Nullable Errand[] errands;

  /** By round, the states whose hook is more than an errand; and those with the ones without. */
  private final StatePlan[][] byRound;

  private final StatePlan[][] allByRound;

  /** A call that ends a hook and fits a lineup, so it can wait until its round ends. */
  public record Errand(int round, int site) {}

  Tour(StatePlan[] states, Hook hook) {
    this.hook = hook;
    int[] roundOf = new int[states.length];
    rounds = number(states, states[0].node, hook, 0, roundOf);
    errands = new Errand[states.length];
    for (StatePlan state : states) {
      Op[] ops = state.hook(hook);
      if (ops.length > 0 && ops[ops.length - 1].fitsALineup()) {
        errands[state.index] = new Errand(roundOf[state.index], ops[ops.length - 1].site().index);
      }
    }
    hasErrands = Arrays.stream(errands).anyMatch(Objects::nonNull);
    StatePlan[] stops =
        Audience.those(states, each -> errands[each.index] == null || each.hook(hook).length > 1);
    allByRound = byRound(stops, roundOf);
    byRound = byRound(Audience.those(stops, each -> each.hook(hook).length > 0), roundOf);
    hasStops = Arrays.stream(byRound).anyMatch(round -> round.length > 0);
  }

  /** Numbers the rounds of a state and all inside it, and returns the first that is free after. */
  private static int number(
      StatePlan[] states, StateNode node, Hook hook, int round, int[] roundOf) {
    roundOf[node.index] = round;
    int inside = round + Math.min(states[node.index].hook(hook).length, 1);
    int end = inside;
    for (StateNode child : node.children) {
      end = Math.max(end, number(states, child, hook, node.parallel ? end : inside, roundOf));
    }
    return end;
  }

  private StatePlan[][] byRound(StatePlan[] states, int[] roundOf) {
    Map<Integer, List<StatePlan>> sorted =
        Arrays.stream(states).collect(Collectors.groupingBy(state -> roundOf[state.index]));
    return IntStream.rangeClosed(0, rounds)
        .mapToObj(round -> sorted.getOrDefault(round, List.of()).toArray(NONE))
        .toArray(StatePlan[][]::new);
  }

  public @Nullable Errand errandOf(int state) {
    return errands[state];
  }

  /** Returns the states that a round visits page by page, with listeners or without. */
  public StatePlan[] stopsIn(int round, boolean heard) {
    return round > rounds ? NONE : heard ? allByRound[round] : byRound[round];
  }
}
