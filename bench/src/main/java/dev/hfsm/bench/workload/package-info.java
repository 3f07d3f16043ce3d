/** What the guard does not show. Each game is written for this library, gdx-ai and a switch. */
@NullMarked
package dev.hfsm.bench.workload;

import org.jspecify.annotations.NullMarked;
