package dev.hfsm.oracle;

import java.util.List;

/**
 * What one entity did in a step of a script, and how that left it.
 *
 * @param state names, each followed by its value
 * @param blurred whether the trace and the faults depend on the order between entities
 */
record Observation(List<Line> trace, int faults, List<Object> state, boolean blurred) {}
