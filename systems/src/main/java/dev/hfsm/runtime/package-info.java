/**
 * Machines at work in a world: the {@link dev.hfsm.runtime.Hfsm} accessor, and the interfaces of
 * the game's code. Everything that touches a world belongs to that world's thread, but for {@link
 * dev.hfsm.runtime.ThreadSafe} code and the answer to a {@link dev.hfsm.runtime.Task}.
 */
@NullMarked
package dev.hfsm.runtime;

import org.jspecify.annotations.NullMarked;
