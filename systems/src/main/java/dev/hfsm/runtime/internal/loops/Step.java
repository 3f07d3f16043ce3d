package dev.hfsm.runtime.internal.loops;

import dev.hfsm.runtime.Condition;
import org.jspecify.annotations.Nullable;

/**
 * What all the quizzes of one loop have in common at one question. It is a record so that the JIT
 * takes its parts for constants.
 *
 * @param code null where there are several instances of its class
 * @param introducesItself whether the questions differ in their arguments, so that the cursor must
 *     be told of each
 */
record Step(
    @Nullable Condition code,
    int leadingType,
    boolean hasOwnArgument,
    boolean introducesItself,
    boolean expected,
    int position,
    @Nullable Step next) {}
