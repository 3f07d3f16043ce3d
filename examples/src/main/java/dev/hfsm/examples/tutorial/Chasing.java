package dev.hfsm.examples.tutorial;

import com.artemis.Component;

/** Marks a guard who gives chase. Its machine adds and removes it. */
public final class Chasing extends Component {}
