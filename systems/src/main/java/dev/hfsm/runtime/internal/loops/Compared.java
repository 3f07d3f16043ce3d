package dev.hfsm.runtime.internal.loops;

import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.Measure;
import dev.hfsm.table.internal.Band;

/**
 * A measure as the condition that its value lies in the band of its site. The cursor has that, so
 * that machines which differ only in their numbers share one loop.
 */
public record Compared(Measure measure) implements Condition {
  @Override
  public boolean test(Agent agent) {
    long band = ((Cursor) agent).band();
    return Band.outside(band, Band.rank(measure.measure(agent))) == 0;
  }
}
