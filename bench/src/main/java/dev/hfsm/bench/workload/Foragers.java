package dev.hfsm.bench.workload;

import dev.hfsm.MachineBuilder;
import dev.hfsm.bench.world.GdxState;
import dev.hfsm.bench.world.Hash;
import java.util.List;
import java.util.stream.IntStream;

/** A flat chart whose conditions all call the game's code, so that nobody sleeps. */
final class Foragers extends Game {
  private static final int WANDER = 0;
  private static final int FORAGE = 1;
  private static final int EAT = 2;
  private static final int HIDE = 3;

  private final int[] phase;

  Foragers(int agents) {
    super(agents);
    phase = IntStream.range(0, agents).map(Hash::mix).toArray();
  }

  // Each costs an array read, so that the time shows the call and not the game.

  private boolean threatened(int entity) {
    return ((phase[entity] + frame) & 511) < 40;
  }

  private boolean safe(int entity) {
    return ((phase[entity] + frame) & 511) > 80;
  }

  private boolean hungry(int entity) {
    return (((phase[entity] >>> 9) + frame) & 127) == 0;
  }

  private boolean atFood(int entity) {
    return (((phase[entity] >>> 16) + frame) & 127) == 0;
  }

  private boolean fed(int entity) {
    return (((phase[entity] >>> 23) + frame) & 63) == 0;
  }

  private void eat(int entity) {
    totals[entity]++;
  }

  @Override
  Population hfsm() {
    MachineBuilder forager = new MachineBuilder("forager");
    forager.condition("threatened", agent -> threatened(agent.entity()));
    forager
        .state("wander")
        .to("hide")
        .when("threatened()")
        .to("forage")
        .when(agent -> hungry(agent.entity()));
    forager
        .state("forage")
        .to("hide")
        .when("threatened()")
        .to("eat")
        .when(agent -> atFood(agent.entity()));
    forager
        .state("eat")
        .onEnter(agent -> eat(agent.entity()))
        .to("hide")
        .when("threatened()")
        .to("wander")
        .when(agent -> fed(agent.entity()));
    forager.state("hide").to("wander").when(agent -> safe(agent.entity()));
    return new HfsmPopulation(forager);
  }

  @Override
  Population gdxAi() {
    GdxStates states = new GdxStates();
    return new GdxSystem(List.of(List.of(states.wander, states.forage, states.eat, states.hide)))
        .population();
  }

  private final class GdxStates {
    final GdxState<GdxActor> wander =
        new GdxState<>() {
          @Override
          public void update(GdxActor actor) {
            if (threatened(actor.entity)) {
              actor.machine.changeState(hide);
            } else if (hungry(actor.entity)) {
              actor.machine.changeState(forage);
            }
          }
        };
    final GdxState<GdxActor> forage =
        new GdxState<>() {
          @Override
          public void update(GdxActor actor) {
            if (threatened(actor.entity)) {
              actor.machine.changeState(hide);
            } else if (atFood(actor.entity)) {
              actor.machine.changeState(eat);
            }
          }
        };
    final GdxState<GdxActor> eat =
        new GdxState<>() {
          @Override
          public void enter(GdxActor actor) {
            eat(actor.entity);
          }

          @Override
          public void update(GdxActor actor) {
            if (threatened(actor.entity)) {
              actor.machine.changeState(hide);
            } else if (fed(actor.entity)) {
              actor.machine.changeState(wander);
            }
          }
        };
    final GdxState<GdxActor> hide =
        new GdxState<>() {
          @Override
          public void update(GdxActor actor) {
            if (safe(actor.entity)) {
              actor.machine.changeState(wander);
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
    protected void process(int entity) {
      Actor actor = get(entity);
      if (actor.state != HIDE && threatened(entity)) {
        actor.state = HIDE;
        return;
      }
      switch (actor.state) {
        case WANDER -> {
          if (hungry(entity)) {
            actor.state = FORAGE;
          }
        }
        case FORAGE -> {
          if (atFood(entity)) {
            actor.state = EAT;
            eat(entity);
          }
        }
        case EAT -> {
          if (fed(entity)) {
            actor.state = WANDER;
          }
        }
        default -> {
          if (safe(entity)) {
            actor.state = WANDER;
          }
        }
      }
    }
  }
}
