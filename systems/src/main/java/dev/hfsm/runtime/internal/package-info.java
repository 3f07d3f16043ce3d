/**
 * The game's code as machines hold it. Below it is the engine, whose packages import each other in
 * one direction: plan, loops, executor, world, saved. Not for games: any name here may change.
 */
@NullMarked
package dev.hfsm.runtime.internal;

import org.jspecify.annotations.NullMarked;
