/** Warnings and notes about a chart that has no errors. Each flaw is reported once. */
@NullMarked
package dev.hfsm.internal.lint;

import org.jspecify.annotations.NullMarked;
