package game;

import com.artemis.Aspect;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.utils.IntBag;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineFile;
import dev.hfsm.Vocabulary;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;

/** A thousand guards, of whom the nearest tenth give chase. */
public final class Town {
  public final World world;
  public final Hfsm hfsm;
  public final Machine guard;

  public Town(WorldConfigurationBuilder systems) {
    this(
        systems,
        MachineFile.load("/machines/guard.yaml", Town.class::getResourceAsStream)
            .bind(words())
            .build());
  }

  public Town(WorldConfigurationBuilder systems, Machine guard) {
    this.guard = guard;
    world = new World(systems.with(new HfsmPlugin(guard)).build());
    world.setDelta(1 / 60f);
    hfsm = world.getSystem(Hfsm.class);
  }

  public static Vocabulary words() {
    return new Vocabulary()
        .behavior("Shout", Shout.class)
        .action(
            "walk",
            agent ->
                agent.world().getMapper(Body.class).get(agent.entity()).steps +=
                    agent.intArgument(0),
            Parameter.INT);
  }

  public static void main(String[] args) {
    System.out.println(new Town(new WorldConfigurationBuilder()).populate().play());
  }

  public Town populate() {
    for (int i = 0; i < 1000; i++) {
      int entity = spawn(i);
      hfsm.add(entity, guard);
      hfsm.set(entity, guard.floatVar("distance"), i % 100);
    }
    return this;
  }

  /** Makes the body of the guard with some number. */
  public int spawn(int number) {
    int entity = world.create();
    world.edit(entity).create(Body.class);
    return entity;
  }

  /** Runs three frames, and tells what has happened so far. */
  public String play() {
    for (int frame = 0; frame < 3; frame++) {
      world.process();
    }
    IntBag guards = world.getAspectSubscriptionManager().get(Aspect.all(Body.class)).getEntities();
    int shouts = 0;
    int steps = 0;
    for (int i = 0; i < guards.size(); i++) {
      Body body = world.getMapper(Body.class).get(guards.get(i));
      shouts += body.shouts;
      steps += body.steps;
    }
    return String.format(
        "%s of %s guards give chase, with %s shouts and %s steps",
        hfsm.count(guard.state("chase")), guards.size(), shouts, steps);
  }
}
