package dev.hfsm.bench.crowd;

import com.artemis.Component;
import com.artemis.World;
import dev.hfsm.bench.world.PeerSystem;
import dev.hfsm.bench.world.Worlds;

/** What every peer needs for the load {@code asleep}. */
abstract class PeerSleepers<S extends PeerSleepers.Fields> extends PeerSystem<S> {
  static final float AWAKE_SECONDS = 3600;

  /** The variable and the deadline, in the component of each peer. */
  public abstract static class Fields extends Component {
    float distance = 40;
    double until;
  }

  PeerSleepers(Class<S> type) {
    super(type);
  }

  abstract void start(S sleeper);

  abstract boolean isAwake(S sleeper);

  /** Makes the world of this system, and fills it. */
  final Agents populate(int agents) {
    World home = Worlds.of(this);
    for (int agent = 0; agent < agents; agent++) {
      start(add(home.create()));
    }
    return new Agents() {
      @Override
      public void setDistance(int agent, float distance) {
        get(agent).distance = distance;
      }

      @Override
      public void process() {
        home.process();
      }

      @Override
      public String state(int agent) {
        return isAwake(get(agent)) ? "awake" : "asleep";
      }
    };
  }
}
