package dev.hfsm.examples.crowd;

import java.util.ArrayList;
import java.util.List;

/** A circle that guards walk, in metres. The turn is 1 for clockwise and -1 against. */
record Round(float x, float y, float radius, int turn) {
  /** The centre and the outer radius of each fort. */
  private static final float[][] FORTS = {
    {61, 45, 27},
    {19, 20, 17},
    {19, 70, 17},
    {103, 20, 17},
    {103, 70, 17},
    {10, 45, 7},
    {112, 45, 7},
    {26, 45, 5},
    {96, 45, 5},
    {45, 10, 7},
    {77, 10, 7},
    {45, 80, 7},
    {77, 80, 7},
    {61, 9, 5},
    {61, 81, 5},
  };

  static final List<Round> ALL = all();
  private static final double LENGTH = ALL.stream().mapToDouble(Round::radius).sum();

  /** Returns the round at a share, from 0 to 1, of all rounds laid end to end. */
  static Round at(float share) {
    double rest = share * LENGTH;
    for (Round round : ALL) {
      rest -= round.radius;
      if (rest <= 0) {
        return round;
      }
    }
    return ALL.get(ALL.size() - 1);
  }

  private static List<Round> all() {
    List<Round> rounds = new ArrayList<>();
    for (float[] fort : FORTS) {
      int turn = 1;
      for (float radius = fort[2]; radius > 2; radius -= 3) {
        rounds.add(new Round(fort[0], fort[1], radius, turn));
        turn = -turn;
      }
    }
    return List.copyOf(rounds);
  }
}
