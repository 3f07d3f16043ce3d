/** The component that gives an entity a machine. */
@NullMarked
package dev.hfsm.component;

import org.jspecify.annotations.NullMarked;
