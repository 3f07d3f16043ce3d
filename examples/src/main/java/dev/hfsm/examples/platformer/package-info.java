/** A platformer of one screen. Start reading at {@code Platformer} and the three machine files. */
@NullMarked
package dev.hfsm.examples.platformer;

import org.jspecify.annotations.NullMarked;
