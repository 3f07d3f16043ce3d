package dev.hfsm.chart.internal;

import dev.hfsm.chart.VariableType;
import org.jspecify.annotations.Nullable;

/**
 * A checked variable.
 *
 * @param initial a Boolean, Integer, Float or String; null for a trigger, entity or object
 * @param hold the seconds for which a trigger stays set; 0 for one pass
 */
public record VariableSpec(
    String name,
    int state,
    VariableType type,
    @Nullable Object initial,
    float hold,
    boolean isTransient,
    String comment) {}
