package dev.hfsm.examples.tutorial;

import com.artemis.World;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;

/** Step 4: a hundred thousand guards, and a broadcast. */
public final class WholeCrowd {
  private WholeCrowd() {}

  public static void main(String[] args) {
    World world = FromFile.newWorld();
    Hfsm hfsm = world.getSystem(Hfsm.class);
    Machine guard = hfsm.machine("guard");
    for (int i = 0; i < 100_000; i++) {
      int entity = world.create();
      world.edit(entity).create(Position.class).x = 5 + i % 100;
      hfsm.add(entity, guard);
    }

    world.setDelta(1 / 60f);
    world.process();
    hfsm.broadcast(guard, guard.event("noise"));
    world.process();
    System.out.println(hfsm.count(guard.state("search")) + " guards search");
  }
}
