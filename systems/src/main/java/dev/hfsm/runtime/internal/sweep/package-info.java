/** The parts of a frame that work on many entities at once, state by state. */
@NullMarked
package dev.hfsm.runtime.internal.sweep;

import org.jspecify.annotations.NullMarked;
