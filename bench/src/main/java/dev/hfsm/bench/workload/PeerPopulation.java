package dev.hfsm.bench.workload;

import com.artemis.World;
import dev.hfsm.bench.world.PeerSystem;
import dev.hfsm.bench.world.Worlds;

/**
 * A peer's system with its world. Between frames its clock shows the coming one, so it can start an
 * entity or deliver an event at once, with no queue, and still agree with this library.
 */
abstract class PeerPopulation<A extends Actor> extends PeerSystem<A> {
  /** Whether this frame's loop also delivers an event, which spares a second loop. */
  boolean broadcasting;

  PeerPopulation(Class<A> type) {
    super(type);
  }

  void start(int entity, A actor, int agent) {}

  void hit(int entity, A actor) {}

  int state(A actor) {
    return actor.state;
  }

  @Override
  protected final void begin() {}

  @Override
  protected final void end() {
    broadcasting = false;
    clock.advance(world.delta);
  }

  /** Makes the world of this system. */
  final Population population() {
    World home = Worlds.of(this);
    return new Population() {
      @Override
      public int spawn(int agent) {
        int entity = home.create();
        start(entity, add(entity), agent);
        return entity;
      }

      @Override
      public void delete(int entity) {
        home.delete(entity);
      }

      @Override
      public void set(int entity, float value) {
        get(entity).value = value;
      }

      @Override
      public void cue(int entity) {
        get(entity).cue = true;
      }

      @Override
      public void send(int entity) {
        hit(entity, get(entity));
      }

      @Override
      public void broadcast() {
        broadcasting = true;
      }

      @Override
      public void process() {
        home.process();
      }

      @Override
      public int state(int entity) {
        return PeerPopulation.this.state(get(entity));
      }
    };
  }
}
