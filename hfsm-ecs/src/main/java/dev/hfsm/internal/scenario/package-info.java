/** Reads scenario files, and plays them on one stubbed entity in a real world. */
@NullMarked
package dev.hfsm.internal.scenario;

import org.jspecify.annotations.NullMarked;
