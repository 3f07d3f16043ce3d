/** A machine as it was written, in a file or through the builder, before any check. */
@NullMarked
package dev.hfsm.internal.definition;

import org.jspecify.annotations.NullMarked;
