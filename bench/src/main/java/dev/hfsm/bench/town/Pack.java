package dev.hfsm.bench.town;

import com.artemis.Component;

/** What someone carries, and has delivered. */
public final class Pack extends Component {
  public float load;
  public float delivered;
}
