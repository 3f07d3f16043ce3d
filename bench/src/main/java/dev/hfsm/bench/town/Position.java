package dev.hfsm.bench.town;

import com.artemis.Component;

/** Where someone is. */
public final class Position extends Component {
  public float x;
  public float y;
}
