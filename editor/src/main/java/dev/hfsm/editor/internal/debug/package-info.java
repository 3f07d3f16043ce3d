/** The debugger's side of a running world. Not for use by games. */
@NullMarked
package dev.hfsm.editor.internal.debug;

import org.jspecify.annotations.NullMarked;
