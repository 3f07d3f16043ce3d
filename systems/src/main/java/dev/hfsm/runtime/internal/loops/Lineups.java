package dev.hfsm.runtime.internal.loops;

import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Numbered lineups of one block, which are made as they are needed.
 *
 * @param <L> their kind
 */
public final class Lineups<L extends Lineup> {
  private final Supplier<L> blank;
  private L[] all;

  /** Takes an empty array of the kind, and what makes one. */
  public Lineups(L[] none, Supplier<L> blank) {
    all = none;
    this.blank = blank;
  }

  public int count() {
    return all.length;
  }

  public L at(int number) {
    if (number >= all.length) {
      extendTo(number + 1);
    }
    return all[number];
  }

  private void extendTo(int count) {
    int old = all.length;
    all = Arrays.copyOf(all, count);
    for (int number = old; number < count; number++) {
      all[number] = blank.get();
    }
  }

  /** Gives a seat the calls with the lineups' numbers, and no others. */
  public void put(int seat, @Nullable Call[] calls, int entity) {
    if (calls.length > all.length) {
      extendTo(calls.length);
    }
    Lineup[] lineups = all;
    for (int number = 0; number < lineups.length; number++) {
      Call call = number < calls.length ? calls[number] : null;
      if (call == null) {
        lineups[number].remove(seat);
      } else {
        lineups[number].put(seat, call, entity);
      }
    }
  }

  /** Says of a seat that its delta is not the shared one. */
  public void setOwnPace(int seat) {
    for (Lineup lineup : all) {
      lineup.setOwnPace(seat);
    }
  }

  public void removeFrom(int first, int seat) {
    for (int number = first; number < all.length; number++) {
      all[number].remove(seat);
    }
  }

  /** Removes all seats, and keeps the memory. */
  public void clear() {
    for (Lineup lineup : all) {
      lineup.clear();
    }
  }

  /** Reads from the cache lines of some seats' entries. */
  public int touch(int[] seats, int count) {
    int read = 0;
    for (Lineup lineup : all) {
      for (int i = 0; i < count; i++) {
        read += lineup.touch(seats[i]);
      }
    }
    return read;
  }
}
