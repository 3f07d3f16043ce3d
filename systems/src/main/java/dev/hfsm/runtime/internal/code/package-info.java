/** A chart's expressions and actions, compiled against one table's columns. */
@NullMarked
package dev.hfsm.runtime.internal.code;

import org.jspecify.annotations.NullMarked;
