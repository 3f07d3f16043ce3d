/** The long run that looks for leaks. */
@NullMarked
package dev.hfsm.bench.soak;

import org.jspecify.annotations.NullMarked;
