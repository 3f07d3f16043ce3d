package dev.hfsm.oracle;

import dev.hfsm.oracle.reference.Hearing;
import java.util.EnumSet;
import java.util.Set;

/**
 * How badly the game's code behaves in a case.
 *
 * @param throwOneIn how rarely a callback throws, or 0
 * @param churnOneIn how rarely a callback adds or removes an entity, or 0
 * @param conditionsThrow whether conditions, measures, fields and the like throw
 * @param strays whether code throws that belongs to no entity, such as a batch or the fault handler
 * @param meddled the signals whose listener is such a callback
 * @param unruly whether entities do to each other what makes their order matter. The interpreter
 *     cannot tell the results then, and the engine's runs are only held to each other
 */
record Mischief(
    int throwOneIn,
    int churnOneIn,
    boolean conditionsThrow,
    boolean strays,
    Set<Hearing> meddled,
    boolean unruly) {
  static Mischief draw(Chance chance) {
    boolean unruly = chance.of(0.15);
    Set<Hearing> meddled = chance.of(0.25) ? chance.subset(Hearing.class) : noSignals();
    if (!unruly) {
      // A refusal is heard inside the call that it refuses, and no rule says how that call ends.
      meddled.remove(Hearing.REFUSED);
    }
    return new Mischief(
        chance.of(0.35) ? chance.pick(15, 60, 200) : 0,
        chance.of(0.35) ? chance.pick(10, 40) : 0,
        chance.of(0.2),
        chance.of(0.2),
        meddled,
        unruly);
  }

  static Set<Hearing> noSignals() {
    return EnumSet.noneOf(Hearing.class);
  }

  boolean faults() {
    return throwOneIn > 0 || conditionsThrow;
  }

  boolean churns() {
    return churnOneIn > 0;
  }
}
