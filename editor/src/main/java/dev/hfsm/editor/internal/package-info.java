/** The server behind the editor and the debugger. Not for use by games. */
@NullMarked
package dev.hfsm.editor.internal;

import org.jspecify.annotations.NullMarked;
