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
    world = new World(systems.with(new HfsmPlugin(guard).threads(2)).build());
    world.setDelta(1 / 60f);
    hfsm = world.getSystem(Hfsm.class);
    hfsm.addListener(new Echo(world));
  }

  /** Has one of each thing that the library reaches by reflection. */
  public static Vocabulary words() {
    Vocabulary words =
        new Vocabulary().components(Body.class, Chasing.class).behavior("Shout", Shout.class);
    words.on(Legs.class).threadSafe().action("walk", Pace.class, Legs::walk);
    return words;
  }

  public static void main(String[] args) {
    System.out.println(new Town(new WorldConfigurationBuilder()).populate().play());
  }

  public Town populate() {
    for (int i = 0; i < 1000; i++) {
      hfsm.add(spawn(i), guard);
    }
    return this;
  }

  /** Makes the body of the guard with some number. */
  public int spawn(int number) {
    int entity = world.create();
    world.edit(entity).create(Body.class).distance = number % 100;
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
        world.getAspectSubscriptionManager().get(Aspect.all(Chasing.class)).getEntities().size(),
        guards.size(),
        shouts,
        steps);
  }
}
