package dev.hfsm.bench.world;

import com.artemis.ArtemisPlugin;
import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;

/** Makes the worlds, the same for every contender. */
public final class Worlds {
  /** The seconds of a frame. */
  public static final float DELTA = 1 / 60f;

  private Worlds() {}

  /** Makes a world that runs this library. */
  public static World of(HfsmPlugin plugin, ArtemisPlugin... others) {
    return of(new WorldConfigurationBuilder().with(plugin).with(others));
  }

  /** Makes a world that runs a peer. */
  public static World of(BaseSystem... systems) {
    return of(new WorldConfigurationBuilder().with(systems));
  }

  /** Makes a world of any systems. */
  public static World of(WorldConfigurationBuilder builder) {
    World world = new World(builder.build());
    world.setDelta(DELTA);
    return world;
  }
}
