package dev.hfsm.bench.town;

import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.annotations.SkipWire;
import dev.hfsm.bench.world.PeerSystem;
import dev.hfsm.bench.world.Worlds;

/** A peer's system. Between frames its clock shows the coming one, in which a newborn starts. */
abstract class PeerMinds<C extends Component> extends PeerSystem<C> implements Minds {
  @SkipWire final Life life;
  private final long[] entries = new long[Activity.values().length];

  PeerMinds(Class<C> type, Life life) {
    super(type);
    this.life = life;
  }

  @Override
  public final World world(WorldConfigurationBuilder game) {
    return Worlds.of(game.with(this));
  }

  @Override
  protected final void begin() {}

  @Override
  protected final void end() {
    clock.advance(world.delta);
  }

  /** Stands for the listener, as a direct call. */
  final void entered(Activity activity) {
    entries[activity.ordinal()]++;
  }

  @Override
  public final long entries(Activity activity) {
    return entries[activity.ordinal()];
  }
}
