/** From a file or from the builder's calls to a definition, and on through the checker. */
@NullMarked
package dev.hfsm.internal.load;

import org.jspecify.annotations.NullMarked;
