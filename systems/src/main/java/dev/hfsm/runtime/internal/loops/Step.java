package dev.hfsm.runtime.internal.loops;

import dev.hfsm.runtime.Condition;
import org.jspecify.annotations.Nullable;

/**
 * What all the quizzes of one loop have in common at one question. It is a record so that the JIT
 * takes its parts for constants.
 *
 * @param code null where there are several instances of the type
 * @param offset from an entry of a quiz to that of this question
 */
record Step(
    @Nullable Condition code,
    Class<? extends Condition> type,
    int leadingType,
    boolean hasOwnArgument,
    boolean expected,
    long offset,
    @Nullable Step next) {}
