/** The one checker, which turns a definition into a chart and its bindings, or into errors. */
@NullMarked
package dev.hfsm.internal.check;

import org.jspecify.annotations.NullMarked;
