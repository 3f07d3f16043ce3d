/** The checked form of a chart. Not for games: any name here may change. */
@NullMarked
package dev.hfsm.chart.internal;

import org.jspecify.annotations.NullMarked;
