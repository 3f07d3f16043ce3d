package dev.hfsm.examples.crowd;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;

/** Moves each guard along its heading. */
@All(Guard.class)
@SuppressWarnings("NullAway.Init") // Artemis injects the fields.
final class MoveSystem extends IteratingSystem {
  private ComponentMapper<Guard> guards;

  @Override
  protected void process(int entity) {
    Guard guard = guards.get(entity);
    guard.x += guard.headingX * guard.speed * world.getDelta();
    guard.y += guard.headingY * guard.speed * world.getDelta();
  }
}
