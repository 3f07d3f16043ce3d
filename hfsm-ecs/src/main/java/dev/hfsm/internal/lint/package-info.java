/**
 * Warnings and notes about a chart that has no errors. Each flaw is reported once, and its message
 * has exactly one of the words unreachable, shadowed, never, unused, regions and dead end.
 */
@NullMarked
package dev.hfsm.internal.lint;

import org.jspecify.annotations.NullMarked;
