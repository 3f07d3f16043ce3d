/**
 * One system for each phase of a frame. The plugin registers them at their {@code PRIORITY}, after
 * a game's systems of normal priority. To run a system between two phases, register it at a
 * priority between theirs, such as {@code UpdateSystem.PRIORITY + 1}.
 *
 * <p>Each serves all machines of its world, and allocates nothing in a steady frame. If it shares
 * its work among the plugin's threads, they have finished when it returns.
 */
@NullMarked
package dev.hfsm.system;

import org.jspecify.annotations.NullMarked;
