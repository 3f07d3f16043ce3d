/** The packed storage of a machine's entities. Not for games: any name here may change. */
@NullMarked
package dev.hfsm.table.internal;

import org.jspecify.annotations.NullMarked;
