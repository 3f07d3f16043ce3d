/** The command that runs the comparison and writes its tables and charts. */
@NullMarked
package dev.hfsm.bench.report;

import org.jspecify.annotations.NullMarked;
