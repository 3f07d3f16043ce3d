package dev.hfsm.chart;

/** The handle of a {@code float} variable. */
public interface FloatVar extends Variable {}
