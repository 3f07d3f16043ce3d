/** The {@code hfsm} command. */
@NullMarked
package dev.hfsm.tools;

import org.jspecify.annotations.NullMarked;
