/** Thousands of guards and one intruder. Start reading at {@code Crowd} and {@code guard.yaml}. */
@NullMarked
package dev.hfsm.examples.crowd;

import org.jspecify.annotations.NullMarked;
