/** What the simulations of all contenders share. */
@NullMarked
package dev.hfsm.bench.world;

import org.jspecify.annotations.NullMarked;
