package dev.hfsm.oracle;

import java.util.List;

/**
 * What one entity did in a step of a script, and how that left it.
 *
 * @param state its status and its faults so far, then for each state its timer, "paused" or null,
 *     then its variables; empty for an entity that is gone
 */
record Observation(List<String> trace, List<Object> state) {}
