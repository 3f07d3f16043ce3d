package dev.hfsm.bench.crowd;

import com.artemis.World;
import dev.hfsm.bench.world.PeerSystem;
import dev.hfsm.bench.world.Worlds;
import java.util.Locale;

/** The writes and reads that are the same for every peer. */
abstract class PeerGuards<G extends GuardFields> extends PeerSystem<G> {
  private final float[] moved;

  PeerGuards(Class<G> type, int agents) {
    super(type);
    moved = new float[agents];
  }

  /** Puts a new guard in its entry states. */
  abstract void start(int entity, G guard);

  abstract String state(G guard);

  final void move(int entity, float speed) {
    moved[entity] += speed * world.delta;
  }

  /** Makes the world of this system, and fills it. */
  final Guards populate() {
    World home = Worlds.of(this);
    for (int agent = 0; agent < moved.length; agent++) {
      int entity = home.create();
      start(entity, add(entity));
    }
    return new Guards() {
      @Override
      public void setDistance(int agent, float distance) {
        get(agent).distance = distance;
      }

      @Override
      public void hearNoise(int agent) {
        get(agent).noise = true;
      }

      @Override
      public void hurt(int agent, float damage) {
        get(agent).health -= damage;
      }

      @Override
      public void process() {
        home.process();
      }

      @Override
      public String state(int agent) {
        return PeerGuards.this.state(get(agent)).toLowerCase(Locale.ROOT);
      }

      @Override
      public Values values(int agent) {
        G guard = get(agent);
        return new Values(guard.health, guard.distance, guard.ammo, moved[agent]);
      }
    };
  }
}
