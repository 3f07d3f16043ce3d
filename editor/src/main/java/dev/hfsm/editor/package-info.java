/** The plugin that shows a running world's state machines in a web page. */
@NullMarked
package dev.hfsm.editor;

import org.jspecify.annotations.NullMarked;
