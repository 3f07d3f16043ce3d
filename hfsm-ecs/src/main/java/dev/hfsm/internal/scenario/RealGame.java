package dev.hfsm.internal.scenario;

import com.artemis.Component;
import com.artemis.World;
import com.artemis.utils.Bag;
import dev.hfsm.Saves;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.internal.Binding;
import dev.hfsm.runtime.internal.BoundMachine;
import java.lang.reflect.Field;
import java.util.Objects;
import java.util.stream.Stream;

/** A world that a test has made, in which the game's own code runs. */
final class RealGame implements Game {
  private final World world;
  private final BoundMachine machine;
  private final Tracer tracer;

  /** Starts to follow an entity that has the machine. */
  RealGame(World world, int entity, BoundMachine machine, Tracer tracer) {
    this.world = world;
    this.machine = machine;
    this.tracer = tracer;
    tracer.entity = entity;
    world.getSystem(Hfsm.class).replace(Wiretap.on(machine, tracer));
    tracer.follow(world);
  }

  @Override
  public World world() {
    return world;
  }

  @Override
  public void stir() {}

  /** The game's components are in no save, so the entity is loaded over itself. */
  @Override
  public void saveAndLoad() {
    if (tracer.entity != Tracer.NOBODY) {
      Saves saves = new Saves(world);
      saves.load(saves.save(tracer.entity), tracer.entity, other -> other);
    }
  }

  @Override
  public void act(String name) {
    throw new IllegalStateException(
        "Only the machine can call the game's own action. Send an event that leads to it.");
  }

  @Override
  public Stubs stubs() {
    throw new IllegalStateException(
        "The game's own code answers here. Set the variable or field that it reads.");
  }

  @Override
  public void setField(String from, double value) {
    for (Component component : world.getEntity(tracer.entity).getComponents(new Bag<>())) {
      for (Field field : component.getClass().getFields()) {
        if (from.equals(component.getClass().getSimpleName() + "." + field.getName())) {
          set(component, field, value);
          return;
        }
      }
    }
    throw new IllegalStateException(
        "The entity has no component with the public field "
            + from
            + ". Give it that component before the scenario runs.");
  }

  private static void set(Component component, Field field, double value) {
    try {
      field.setAccessible(true);
      field.set(
          component,
          switch (field.getType().getName()) {
            case "boolean" -> (Object) (value != 0);
            case "byte" -> (Object) (byte) value;
            case "short" -> (Object) (short) value;
            case "int", "long" -> (Object) (int) value;
            default -> (Object) (float) value;
          });
    } catch (IllegalAccessException cause) {
      throw new IllegalStateException(field + " cannot be set. Make it not final.", cause);
    }
  }

  @Override
  public Stream<String> components() {
    return Uses.components(machine.chart).stream()
        .filter(
            name ->
                Objects.requireNonNull(machine.bindings.get(name)).in(world)
                        instanceof Binding.OfComponent component
                    && world.getMapper(component.type()).has(tracer.entity));
  }
}
