package dev.hfsm.bench.town;

import com.artemis.Component;

/** What drives someone to eat. */
public final class Needs extends Component {
  public float hunger;
}
