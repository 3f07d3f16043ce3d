/** The engine's side of the component. Not for games: any name here may change. */
@NullMarked
package dev.hfsm.component.internal;

import org.jspecify.annotations.NullMarked;
