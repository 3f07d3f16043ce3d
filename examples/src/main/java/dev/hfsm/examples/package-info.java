/** The command line of the examples. */
@NullMarked
package dev.hfsm.examples;

import org.jspecify.annotations.NullMarked;
