package dev.hfsm.bench.workload;

import com.badlogic.gdx.ai.msg.Telegram;
import dev.hfsm.MachineBuilder;
import dev.hfsm.bench.world.GdxState;
import dev.hfsm.bench.world.Hash;
import dev.hfsm.chart.Event;
import java.util.List;

/** Every hit reaches a handler in Java, and stuns a ready target for a time of its own. */
final class Targets extends Game {
  private static final int READY = 0;
  private static final int STUNNED = 1;

  private final boolean broadcast;
  private final int[] order = scattered(0);
  private int next;

  Targets(int agents, boolean broadcast) {
    super(agents);
    this.broadcast = broadcast;
  }

  @Override
  void spawned(Population population, int entity) {
    population.set(entity, 0.2f + (Hash.mix(entity) >>> 28) * 0.05f);
  }

  @Override
  void write(Population population) {
    if (broadcast) {
      population.broadcast();
      return;
    }
    for (int sent = 0; sent < order.length / 10; sent++) {
      population.send(order[next]);
      next = next + 1 == order.length ? 0 : next + 1;
    }
  }

  private void bleed(int entity) {
    totals[entity]++;
  }

  @Override
  Population hfsm() {
    MachineBuilder target = new MachineBuilder("target");
    Event hit = target.event(HfsmPopulation.HIT.name());
    target.handle(hit, agent -> bleed(agent.entity()));
    target.state("ready").to("stunned").on(hit);
    target.state("stunned").to("ready").when("after(value)");
    return new HfsmPopulation(target);
  }

  @Override
  Population gdxAi() {
    GdxStates states = new GdxStates();
    return new GdxSystem(List.of(List.of(states.ready, states.stunned))).population();
  }

  private final class GdxStates {
    final GdxState<GdxActor> ready =
        new GdxState<>() {
          @Override
          public boolean onMessage(GdxActor actor, Telegram telegram) {
            bleed(actor.entity);
            actor.until = actor.clock.in(actor.value);
            actor.machine.changeState(stunned);
            return true;
          }
        };
    final GdxState<GdxActor> stunned =
        new GdxState<>() {
          @Override
          public boolean onMessage(GdxActor actor, Telegram telegram) {
            bleed(actor.entity);
            return true;
          }

          @Override
          public void update(GdxActor actor) {
            if (actor.clock.reached(actor.until)) {
              actor.machine.changeState(ready);
            }
          }
        };
  }

  @Override
  Population handWritten() {
    return new Switch().population();
  }

  private final class Switch extends PeerPopulation<Actor> {
    Switch() {
      super(Actor.class);
    }

    @Override
    void hit(int entity, Actor actor) {
      bleed(entity);
      if (actor.state == READY) {
        actor.state = STUNNED;
        actor.until = clock.in(actor.value);
      }
    }

    @Override
    protected void process(int entity) {
      Actor actor = get(entity);
      if (broadcasting) {
        hit(entity, actor);
      }
      if (actor.state == STUNNED && clock.reached(actor.until)) {
        actor.state = READY;
      }
    }
  }
}
