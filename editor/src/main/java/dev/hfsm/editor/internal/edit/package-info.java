/** What the editor's page asks for: the file, the checker and the simulation. Not for games. */
@NullMarked
package dev.hfsm.editor.internal.edit;

import org.jspecify.annotations.NullMarked;
