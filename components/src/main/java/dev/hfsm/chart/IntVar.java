package dev.hfsm.chart;

/** The handle of an {@code int} variable. */
public interface IntVar extends Variable {}
