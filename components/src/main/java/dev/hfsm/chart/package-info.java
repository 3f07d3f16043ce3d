/**
 * A machine's shape, and the handles of its states, variables and events.
 *
 * <p>Everything here is immutable and may be shared between threads and worlds. The library
 * implements the interfaces; a game does not.
 */
@NullMarked
package dev.hfsm.chart;

import org.jspecify.annotations.NullMarked;
