package dev.hfsm.oracle;

import dev.hfsm.oracle.reference.Hearing;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * One way to run the engine. None of this may change a result, or the order between entities.
 *
 * @param hearing what listeners hear, each in turn for some steps
 * @param scrambled whether ids are handed out in another order
 * @param rollsBack whether it mispredicts and rolls back where the script offers that
 * @param saves whether it saves, loads and reloads where the script offers that
 * @param handler whether frames run with a fault handler
 */
record Variant(
    List<Set<Hearing>> hearing,
    boolean sleep,
    boolean generated,
    int threads,
    boolean scrambled,
    boolean rollsBack,
    boolean saves,
    boolean handler) {
  static final int SWITCHES = 6;
  static final int STEPS_OF_A_HEARING = 4;

  /** Returns one that hears everything, its opposite, and one that saves. */
  static List<Variant> draw(Chance chance) {
    Variant first = draw(chance, List.of(EnumSet.allOf(Hearing.class)), false);
    Variant opposite =
        new Variant(
            List.of(Mischief.noSignals()),
            !first.sleep,
            !first.generated,
            first.threads == 1 ? chance.pick(2, 8) : 1,
            !first.scrambled,
            !first.rollsBack,
            false,
            true);
    return List.of(
        first, opposite, draw(chance, chance.some(3, () -> chance.subset(Hearing.class)), true));
  }

  private static Variant draw(Chance chance, List<Set<Hearing>> hearing, boolean saves) {
    return new Variant(
        hearing,
        chance.of(saves ? 0.8 : 0.4),
        chance.of(0.5),
        chance.pick(1, 1, 2, 8),
        chance.of(0.5),
        chance.of(0.5),
        saves,
        chance.of(0.7));
  }

  /** Returns this with one of its {@link #SWITCHES} in the position that is easiest to follow. */
  Variant plain(int which) {
    return new Variant(
        hearing,
        sleep && which != 0,
        generated && which != 1,
        which == 2 ? 1 : threads,
        scrambled && which != 3,
        rollsBack && which != 4,
        saves,
        handler || which == 5);
  }

  Set<Hearing> hears(int step) {
    return hearing.get(step / STEPS_OF_A_HEARING % hearing.size());
  }
}
