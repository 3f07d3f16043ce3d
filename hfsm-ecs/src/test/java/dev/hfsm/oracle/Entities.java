package dev.hfsm.oracle;

import com.artemis.ArchetypeBuilder;
import com.artemis.ComponentMapper;
import com.artemis.EntityTransmuterFactory;
import com.artemis.World;
import com.artemis.utils.Bag;
import dev.hfsm.component.MachineComponent;
import dev.hfsm.oracle.EngineGame.Body;
import dev.hfsm.oracle.EngineGame.Burning;
import dev.hfsm.oracle.EngineGame.Wet;
import dev.hfsm.runtime.Machine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The actors as entities of one Artemis world. */
final class Entities {
  private final EngineSide side;
  private final World world;
  private final ComponentMapper<MachineComponent> handles;
  private final ComponentMapper<Body> bodies;
  private final ComponentMapper<Burning> burning;
  private final ComponentMapper<Wet> wet;
  private final Bag<Actor> actors = new Bag<>(Actor.class);

  /** Ids that were made beforehand, to be handed out in another order than Artemis would. */
  private final List<Integer> spare = new ArrayList<>();

  Entities(EngineSide side) {
    this.side = side;
    world = side.world;
    handles = world.getMapper(MachineComponent.class);
    bodies = world.getMapper(Body.class);
    burning = world.getMapper(Burning.class);
    wet = world.getMapper(Wet.class);
    for (int i = 0; side.variant.scrambled() && i < side.setting.population + 4; i++) {
      spare.add(world.create());
    }
    Collections.shuffle(spare, new Random(spare.size()));
  }

  Actor actor(int id) {
    return id < actors.size() ? actors.get(id) : null;
  }

  /** Makes an entity without a machine for an actor. */
  void create(Actor actor) {
    adopt(actor, spare.isEmpty() ? world.create() : spare.remove(spare.size() - 1));
  }

  void adopt(Actor actor, int id) {
    actor.id = id;
    actors.set(id, actor);
  }

  void add(Actor actor, Arrival way) {
    Machine machine = side.machines[actor.machine];
    boolean fresh = actor.id < 0;
    if (fresh && way == Arrival.ARCHETYPE) {
      adopt(actor, world.create(new ArchetypeBuilder().add(MachineComponent.class).build(world)));
    } else if (fresh) {
      create(actor);
    }
    int id = actor.id;
    if (fresh && !components(id).isEmpty()) {
      side.faults.complain("A new entity has inherited" + components(id));
    }
    switch (way) {
      case HFSM -> side.hfsm.add(id, machine);
      case MAPPER, ARCHETYPE -> handles.create(id);
      case EDIT -> world.edit(id).create(MachineComponent.class);
      case TRANSMUTER ->
          new EntityTransmuterFactory(world).add(MachineComponent.class).build().transmute(id);
    }
    if (way != Arrival.HFSM) {
      handles.get(id).machine = machine.name();
    }
  }

  void remove(Actor actor, Departure way) {
    int id = actor.id;
    switch (way) {
      case DELETE -> world.delete(id);
      case DELETE_FROM_WORLD -> world.getEntity(id).deleteFromWorld();
      case HFSM -> side.hfsm.remove(id);
      case MAPPER -> handles.remove(id);
      case EDIT -> world.edit(id).remove(MachineComponent.class);
      case TRANSMUTER ->
          new EntityTransmuterFactory(world).remove(MachineComponent.class).build().transmute(id);
    }
  }

  void writeBody(Actor actor) {
    if (!actor.deleted) {
      bodies.set(actor.id, actor.hasBody);
    }
    Body body = bodies.get(actor.id);
    if (body != null) {
      body.actor = actor;
      body.hp = actor.hp;
      body.noise = actor.noise;
    }
  }

  String components(int id) {
    String text = "";
    if (burning.has(id)) {
      text += burning.get(id).seen ? " Burning" : " new Burning";
      burning.get(id).seen = true;
    }
    if (wet.has(id)) {
      text += wet.get(id).seen ? " Wet" : " new Wet";
      wet.get(id).seen = true;
    }
    return text;
  }
}
