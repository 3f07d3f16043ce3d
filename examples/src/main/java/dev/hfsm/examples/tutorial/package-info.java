/** The programs of the README and the tutorial, from two states to a crowd. */
@NullMarked
package dev.hfsm.examples.tutorial;

import org.jspecify.annotations.NullMarked;
