package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Hook;
import dev.hfsm.runtime.internal.plan.Tour;
import java.util.Arrays;

/** Numbers the rounds in which a world's machines have errands. A rota has a lineup for each. */
final class Rounds {
  /** It is beyond the lineups of any rota. */
  private static final int UNNUMBERED = Integer.MAX_VALUE;

  /** By the ordinal of a hook, and by round. */
  private final int[][] numbers = new int[Hook.values().length][0];

  private int count;

  /** Numbers the rounds of a tour, as far as no other machine has. */
  void add(Tour tour) {
    int known = numbers[tour.hook.ordinal()].length;
    int[] ofHook = Arrays.copyOf(numbers[tour.hook.ordinal()], Math.max(known, tour.rounds));
    for (int round = known; round < ofHook.length; round++) {
      ofHook[round] = count++;
    }
    numbers[tour.hook.ordinal()] = ofHook;
  }

  int numberOf(Hook hook, int round) {
    int[] ofHook = numbers[hook.ordinal()];
    return round < ofHook.length ? ofHook[round] : UNNUMBERED;
  }
}
