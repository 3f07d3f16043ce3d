package dev.hfsm.bench.workload;

import dev.hfsm.MachineBuilder;
import dev.hfsm.bench.world.GdxState;
import java.util.List;

/** Entities that live for 100 frames: they glow, fly with an update hook, and fade. */
final class Sparks extends Game {
  private static final int GLOW = 0;
  private static final int FLY = 1;
  private static final int FADE = 2;
  private static final float GLOW_SECONDS = 0.3f;
  private static final float FLY_SECONDS = 0.8f;

  private final int[] order = scattered(0);
  private int next;

  Sparks(int agents) {
    super(agents);
  }

  @Override
  void write(Population population) {
    for (int replaced = 0; replaced < order.length / 100; replaced++) {
      int agent = order[next];
      next = next + 1 == order.length ? 0 : next + 1;
      population.delete(entities[agent]);
      entities[agent] = population.spawn(agent);
      totals[entities[agent]] = 0;
    }
  }

  private void fly(int entity) {
    totals[entity]++;
  }

  @Override
  Population hfsm() {
    MachineBuilder spark = new MachineBuilder("spark");
    spark.state("glow").to("fly").after(GLOW_SECONDS);
    spark.state("fly").onUpdate(agent -> fly(agent.entity())).to("fade").after(FLY_SECONDS);
    spark.state("fade");
    return new HfsmPopulation(spark);
  }

  @Override
  Population gdxAi() {
    GdxStates states = new GdxStates();
    return new GdxSystem(List.of(List.of(states.glow, states.fly, states.fade))).population();
  }

  private final class GdxStates {
    final GdxState<GdxActor> glow =
        new GdxState<>() {
          @Override
          public void enter(GdxActor actor) {
            actor.until = actor.clock.in(GLOW_SECONDS);
          }

          @Override
          public void update(GdxActor actor) {
            if (actor.clock.reached(actor.until)) {
              actor.machine.changeState(fly);
            }
          }
        };
    final GdxState<GdxActor> fly =
        new GdxState<>() {
          @Override
          public void enter(GdxActor actor) {
            actor.until = actor.clock.in(FLY_SECONDS);
            fly(actor.entity);
          }

          @Override
          public void update(GdxActor actor) {
            if (actor.clock.reached(actor.until)) {
              actor.machine.changeState(fade);
            } else {
              fly(actor.entity);
            }
          }
        };
    final GdxState<GdxActor> fade = new GdxState<>() {};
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
    void start(int entity, Actor actor, int agent) {
      actor.until = clock.in(GLOW_SECONDS);
    }

    @Override
    protected void process(int entity) {
      Actor actor = get(entity);
      switch (actor.state) {
        case GLOW -> {
          if (clock.reached(actor.until)) {
            actor.state = FLY;
            actor.until = clock.in(FLY_SECONDS);
            fly(entity);
          }
        }
        case FLY -> {
          if (clock.reached(actor.until)) {
            actor.state = FADE;
          } else {
            fly(entity);
          }
        }
        default -> {}
      }
    }
  }
}
