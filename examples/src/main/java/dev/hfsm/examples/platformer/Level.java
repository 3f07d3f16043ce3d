package dev.hfsm.examples.platformer;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.runtime.Hfsm;
import java.util.ArrayList;
import java.util.List;

/** The ledges, the actors, and who hits whom. It is a system so that behaviours get it injected. */
@SuppressWarnings("NullAway.Init") // Artemis injects the fields.
final class Level extends BaseSystem {
  /** A platform that can be jumped through from below. */
  record Ledge(int left, int right, int top) {}

  static final List<Ledge> LEDGES =
      List.of(
          new Ledge(0, 420, 600),
          new Ledge(580, 940, 600),
          new Ledge(1000, 1280, 500),
          new Ledge(760, 940, 390),
          new Ledge(380, 680, 300),
          new Ledge(100, 290, 230));
  static final int FLAG_X = 140;
  static final int FLAG_Y = 230;

  final List<Integer> actors = new ArrayList<>();
  ComponentMapper<Body> bodies;
  int game;
  int hero = EntityVar.NONE;

  private Hfsm hfsm;

  void reset() {
    actors.forEach(world::delete);
    actors.clear();
    hero = spawn("hero", 100, 600);
    spawn("slime", 850, 600);
    spawn("slime", 1230, 500);
    spawn("slime", 540, 300);
  }

  /** Hurts the slimes in front of the hero. */
  void strike(float damage) {
    Body sword = bodies.get(hero);
    for (int actor : actors) {
      if (actor != hero && bodies.get(actor).isNear(sword.x + 40 * sword.facing, sword.y, 48)) {
        hfsm.send(actor, hfsm.machineOf(actor).event("hurt"), damage);
      }
    }
  }

  /** Hurts the hero if a slime touches him. */
  void bite(int slime) {
    Body victim = bodies.get(hero);
    if (bodies.get(slime).isNear(victim.x, victim.y, 30)) {
      hfsm.send(hero, "hurt");
    }
  }

  private int spawn(String machine, float x, float y) {
    int entity = world.create();
    Body body = bodies.create(entity);
    body.x = x;
    body.y = y;
    hfsm.add(entity, hfsm.machine(machine));
    actors.add(entity);
    return entity;
  }

  @Override
  protected void processSystem() {}
}
