package dev.hfsm.chart;

/** The handle of a {@code bool} variable. */
public interface BoolVar extends Variable {}
