package dev.hfsm.bench.workload;

import com.badlogic.gdx.ai.msg.Telegram;
import dev.hfsm.bench.world.GdxState;
import java.util.List;

/**
 * Runs gdx-ai's machines. One telegram goes straight to them, which is faster than a dispatcher.
 */
final class GdxSystem extends PeerPopulation<GdxActor> {
  private final List<? extends List<? extends GdxState<GdxActor>>> machines;
  private final Telegram telegram = new Telegram();

  /** Takes each machine as its states, the entry state first. */
  GdxSystem(List<? extends List<? extends GdxState<GdxActor>>> machines) {
    super(GdxActor.class);
    this.machines = machines;
  }

  @Override
  void start(int entity, GdxActor actor, int agent) {
    actor.entity = entity;
    actor.clock = clock;
    GdxState<GdxActor> entry = machines.get(agent % machines.size()).get(0);
    actor.machine.setInitialState(entry);
    entry.enter(actor);
  }

  @Override
  void hit(int entity, GdxActor actor) {
    actor.machine.handleMessage(telegram);
  }

  @Override
  protected void process(int entity) {
    GdxActor actor = get(entity);
    if (broadcasting) {
      hit(entity, actor);
    }
    actor.machine.update();
  }

  @Override
  int state(GdxActor actor) {
    return machines.get(actor.entity % machines.size()).indexOf(actor.machine.getCurrentState());
  }
}
