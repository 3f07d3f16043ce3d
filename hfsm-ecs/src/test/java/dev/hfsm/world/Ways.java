package dev.hfsm.world;

import com.artemis.ArchetypeBuilder;
import com.artemis.EntityTransmuterFactory;
import com.artemis.World;
import dev.hfsm.component.MachineComponent;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;

/** Every way that Artemis and the accessor have to give a machine, and to take it away. */
final class Ways {
  private Ways() {}

  enum In {
    ACCESSOR,
    MAPPER,
    EDIT,
    ARCHETYPE,
    TRANSMUTER;

    int spawn(World world, Machine machine) {
      int entity =
          this == ARCHETYPE
              ? world.create(new ArchetypeBuilder().add(MachineComponent.class).build(world))
              : world.create();
      switch (this) {
        case ACCESSOR -> world.getSystem(Hfsm.class).add(entity, machine);
        case MAPPER -> world.getMapper(MachineComponent.class).create(entity);
        case EDIT -> world.edit(entity).create(MachineComponent.class);
        case TRANSMUTER ->
            new EntityTransmuterFactory(world)
                .add(MachineComponent.class)
                .build()
                .transmute(entity);
        case ARCHETYPE -> {}
      }
      world.getMapper(MachineComponent.class).get(entity).machine = machine.name();
      return entity;
    }
  }

  enum Out {
    ACCESSOR,
    MAPPER,
    EDIT,
    TRANSMUTER,
    DELETE,
    DELETE_ENTITY;

    void remove(World world, int entity) {
      switch (this) {
        case ACCESSOR -> world.getSystem(Hfsm.class).remove(entity);
        case MAPPER -> world.getMapper(MachineComponent.class).remove(entity);
        case EDIT -> world.edit(entity).remove(MachineComponent.class);
        case TRANSMUTER ->
            new EntityTransmuterFactory(world)
                .remove(MachineComponent.class)
                .build()
                .transmute(entity);
        case DELETE -> world.delete(entity);
        case DELETE_ENTITY -> world.getEntity(entity).deleteFromWorld();
      }
    }

    boolean deletes() {
      return this == DELETE || this == DELETE_ENTITY;
    }
  }
}
