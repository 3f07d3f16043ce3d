/**
 * A row by name, which is how it travels into a save, another world or a changed machine. {@code
 * RowWriter} and {@code RowReader} are the two directions of docs/save-format.md, and {@code
 * Fitting} decides what a machine keeps. Not for games: any name here may change.
 */
@NullMarked
package dev.hfsm.runtime.internal.saved;

import org.jspecify.annotations.NullMarked;
