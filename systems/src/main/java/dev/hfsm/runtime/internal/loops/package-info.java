/** The small loops around the game's code, and the copies of them that let the JIT inline it. */
@NullMarked
package dev.hfsm.runtime.internal.loops;

import org.jspecify.annotations.NullMarked;
