package dev.hfsm.examples.tutorial;

import com.artemis.Component;

/** A guard's place on a road. The intruder stands at 0. */
public final class Position extends Component {
  public float x;
}
