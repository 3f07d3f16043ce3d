package dev.hfsm.runtime.internal.loops;

import dev.hfsm.chart.internal.ChartSpec;

/** The seats of a block in which a field has just been found outside its band, each once. */
public final class Findings {
  private final int[] entities;
  private final int[] seats;
  private final int[] decided;

  /** By seat. What earlier blocks have left here is told apart by {@link #seats}. */
  private final char[] positions;

  private int count;

  Findings(int seatsOfABlock) {
    entities = new int[seatsOfABlock];
    seats = new int[seatsOfABlock];
    decided = new int[seatsOfABlock];
    positions = new char[seatsOfABlock];
  }

  public void clear() {
    count = 0;
  }

  /** Between two findings about one seat only its pass can decide. */
  void add(int seat, int entity, int transition) {
    int earlier = positions[seat];
    if (earlier < count && seats[earlier] == seat) {
      decided[earlier] = ChartSpec.NONE;
    } else {
      positions[seat] = (char) count;
      seats[count] = seat;
      entities[count] = entity;
      decided[count++] = transition;
    }
  }

  public int count() {
    return count;
  }

  public int seat(int position) {
    return seats[position];
  }

  /** Returns the transition that the seat's pass would come to, or none if that is not known. */
  public int decided(int position) {
    return decided[position];
  }

  public int entity(int position) {
    return entities[position];
  }
}
