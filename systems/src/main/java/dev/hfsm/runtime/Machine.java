package dev.hfsm.runtime;

import dev.hfsm.chart.Chart;

/**
 * A chart with the game's code bound to its names. It is immutable, holds no entity's state, and
 * may serve several worlds. A builder makes it; a game does not implement it.
 */
public interface Machine extends Chart {}
