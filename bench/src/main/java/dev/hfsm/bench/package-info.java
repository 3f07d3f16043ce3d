/** The JMH benchmarks. */
@NullMarked
package dev.hfsm.bench;

import org.jspecify.annotations.NullMarked;
