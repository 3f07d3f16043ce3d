package dev.hfsm.chart;

/** The handle of a {@code string} variable. */
public interface StringVar extends Variable {}
