package game;

import com.artemis.World;
import dev.hfsm.chart.State;
import dev.hfsm.runtime.Listener;

/** Doubles each guard's shout. */
final class Echo implements Listener {
  private final World world;

  Echo(World world) {
    this.world = world;
  }

  @Override
  public void entered(int entity, State state) {
    if (state.name().equals("chase")) {
      world.getMapper(Body.class).get(entity).shouts++;
    }
  }
}
