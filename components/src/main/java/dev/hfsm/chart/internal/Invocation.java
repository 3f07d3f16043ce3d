package dev.hfsm.chart.internal;

import java.util.List;

/**
 * A use of the game's code.
 *
 * @param name the key of its binding
 * @param arguments each of the type that the binding takes; constant text is a string constant
 */
public record Invocation(String name, List<Expr> arguments) {}
