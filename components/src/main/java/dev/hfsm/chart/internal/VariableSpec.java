package dev.hfsm.chart.internal;

import dev.hfsm.chart.VariableType;
import org.jspecify.annotations.Nullable;

/**
 * A checked variable.
 *
 * @param initial a Boolean, Integer, Float or String; null for a trigger, entity or object
 * @param hold the seconds for which a trigger stays set; 0 for one pass
 * @param from the key of the binding that a field variable is read through; null for any other
 */
public record VariableSpec(
    String name,
    int state,
    VariableType type,
    @Nullable Object initial,
    float hold,
    boolean isTransient,
    @Nullable String from,
    String comment) {}
