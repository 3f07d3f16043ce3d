/** Three ways for a machine to read a field of a component. */
@NullMarked
package dev.hfsm.bench.field;

import org.jspecify.annotations.NullMarked;
