package dev.hfsm.chart.internal;

import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.chart.History;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.Selection;
import dev.hfsm.chart.StateType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A checked state.
 *
 * @param parent {@link ChartSpec#NONE} for the root
 * @param initial the entry state; {@link ChartSpec#NONE} for a leaf or a parallel state
 * @param resetVariables with the machine's force setting applied; false for the root
 * @param resetNested with the machine's force setting applied, but not to the root
 * @param weight a float; null counts as 1
 * @param handlers by event
 * @param transitions the written ones, and then in a sequence or fallback the two implied ones
 * @param components the keys of their bindings, which are their names
 * @param fails whether entering it as an exit state is a failure
 * @param restartsOnResume only a state with children does
 * @param defer the events that it keeps for later
 * @param constants for the game to read; expressions hold their values already
 * @param machines the names of the other machines whose root this state stands for, as a subtree or
 *     as the base of a derived machine, so that their handles work here
 */
public record StateSpec(
    String name,
    int parent,
    StateType type,
    int initial,
    History history,
    boolean resetVariables,
    boolean resetNested,
    List<Integer> blocks,
    @Nullable AnimationSettings animation,
    Selection select,
    @Nullable Expr weight,
    @Nullable Expr leaveWhen,
    Map<Hook, List<Statement>> hooks,
    Map<Integer, List<Statement>> handlers,
    List<LabelSpec> labels,
    List<Invocation> behaviors,
    List<TransitionSpec> transitions,
    List<TransitionSpec> any,
    List<String> tags,
    List<String> components,
    boolean fails,
    @Nullable Expr succeedWhen,
    @Nullable Expr failWhen,
    boolean restartsOnResume,
    @Nullable Invocation task,
    List<Integer> defer,
    Map<String, Expr.Constant> constants,
    List<String> machines,
    String comment) {}
