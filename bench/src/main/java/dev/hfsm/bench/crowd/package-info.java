/** The crowd of guards, once for each contender. */
@NullMarked
package dev.hfsm.bench.crowd;

import org.jspecify.annotations.NullMarked;
