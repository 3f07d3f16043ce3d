/** Woodcutters, whose job takes time, can fail and is interrupted. */
@NullMarked
package dev.hfsm.bench.forest;

import org.jspecify.annotations.NullMarked;
