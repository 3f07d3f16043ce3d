/**
 * A colony that builds and defends itself. Start reading at {@code examples/colony/worker.yaml},
 * then {@code Machines} and {@code Colony}.
 */
@NullMarked
package dev.hfsm.examples.colony;

import org.jspecify.annotations.NullMarked;
