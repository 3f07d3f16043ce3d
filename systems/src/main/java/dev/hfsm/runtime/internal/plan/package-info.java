/** What a machine does, as immutable data. It knows the chart, and no world and no table. */
@NullMarked
package dev.hfsm.runtime.internal.plan;

import org.jspecify.annotations.NullMarked;
