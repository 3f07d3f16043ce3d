/** The engine. Not for games: any name here may change. */
@NullMarked
package dev.hfsm.runtime.internal;

import org.jspecify.annotations.NullMarked;
