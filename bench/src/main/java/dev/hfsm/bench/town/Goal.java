package dev.hfsm.bench.town;

import com.artemis.Component;

/** Where someone is going, and the seed of the next such place. */
public final class Goal extends Component {
  public float x;
  public float y;
  public int seed;
}
