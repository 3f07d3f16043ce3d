package dev.hfsm.oracle;

import dev.hfsm.oracle.reference.Actions;
import dev.hfsm.oracle.reference.Term;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The state and rules of the game that is played on each side. Entities go by numbers, because
 * their ids depend on the order between them.
 *
 * <p>That order is unspecified, so no result may depend on it. Entities therefore form chains of
 * three in which each has one sender, and only the head of a chain makes requests of its partner.
 */
final class Stage {
  static final int NOBODY = -1;

  private final int population;
  private final Set<Integer> present = new TreeSet<>();
  private final Set<Integer> spawned = new HashSet<>();
  private final Map<Integer, String> animations = new HashMap<>();
  private int epoch;

  Stage(int population) {
    this.population = population;
  }

  static long seed(int number) {
    return number * 7919L - 1000;
  }

  /** Returns the entities that have a machine and do not await deletion. */
  List<Integer> present() {
    return List.copyOf(present);
  }

  boolean isPresent(int number) {
    return present.contains(number);
  }

  void arrive(int number) {
    present.add(number);
    animations.remove(number);
  }

  void depart(int number) {
    present.remove(number);
  }

  /** Returns whom an entity's {@code tell} reaches, or for {@code spawn} whom it adds. */
  int addressee(int number, Term call) {
    boolean rare = call.calls("spawn") || call.calls("delete");
    if (number >= population || (rare && hash(number, 1) % 8 != 0)) {
      return NOBODY;
    }
    if (call.calls("spawn")) {
      return spawned.add(number) ? population + number : NOBODY;
    }
    boolean request = Actions.REQUESTS.contains(call.name()) || call.calls("start");
    int partner = (number + 67) % population;
    return number % 3 < (request ? 1 : 2) && isPresent(partner) ? partner : NOBODY;
  }

  /** Changes what the game's conditions answer. */
  void shuffle() {
    epoch++;
  }

  boolean grounded(int number) {
    return hash(number, 2) % 2 == 0;
  }

  boolean crowded(int number) {
    return hash(number, 3) % 5 == 0;
  }

  boolean near(int number, int zone) {
    return hash(number, 5 + zone) % 3 == 0;
  }

  float speed(int number) {
    return hash(number, 4) % 3;
  }

  void play(int number, String animation) {
    animations.put(number, animation);
  }

  void endAnimation(int number) {
    animations.remove(number);
  }

  boolean isPlaying(int number, String animation) {
    return animation.equals(animations.get(number));
  }

  private int hash(int number, int question) {
    return (int) ((((number * 131L + epoch) * 31 + question) * 0x9e3779b97f4a7c15L) >>> 40);
  }
}
