/**
 * Runs plans on tables. An {@code Executor} is all that one thread needs for that, and the rules
 * are functions of it with no state of their own. They work on a mask of the rows of its page.
 */
@NullMarked
package dev.hfsm.runtime.internal.executor;

import org.jspecify.annotations.NullMarked;
