package dev.hfsm.bench.crowd;

import com.artemis.Component;

/** A guard's variables and deadlines, in the component of each peer. */
public abstract class GuardFields extends Component {
  float health = 100;
  float distance = 40;
  int ammo = 5;
  boolean noise;

  /** When the innermost state's wait ends. */
  double until;

  double alertUntil;
}
