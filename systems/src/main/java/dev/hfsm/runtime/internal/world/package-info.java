/** One world's machines: who has which row, the calls of the game, and the phases of a frame. */
@NullMarked
package dev.hfsm.runtime.internal.world;

import org.jspecify.annotations.NullMarked;
