/** Joins the code of a vocabulary to the systems and components of each world. */
@NullMarked
package dev.hfsm.internal.bind;

import org.jspecify.annotations.NullMarked;
