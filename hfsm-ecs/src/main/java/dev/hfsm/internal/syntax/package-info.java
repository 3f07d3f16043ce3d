/** The expression language as text: its parser, which knows no names, and its printer. */
@NullMarked
package dev.hfsm.internal.syntax;

import org.jspecify.annotations.NullMarked;
