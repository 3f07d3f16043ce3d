/** A crowd written the way games are: data in components, and the game's code in Java. */
@NullMarked
package dev.hfsm.bench.town;

import org.jspecify.annotations.NullMarked;
