package dev.hfsm.runtime;

/** The accessor. */
public final class Hfsm {}
