package dev.hfsm.chart;

/** The handle of a trigger: a flag that one polled pass sees. */
public interface Trigger extends Variable {}
