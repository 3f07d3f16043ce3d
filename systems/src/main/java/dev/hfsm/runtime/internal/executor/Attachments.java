package dev.hfsm.runtime.internal.executor;

import com.artemis.ComponentMapper;
import com.artemis.EntityTransmuterFactory;
import com.artemis.World;
import dev.hfsm.runtime.internal.Binding;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.table.internal.RowSet;
import dev.hfsm.table.internal.Rows;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/** Gives entities the components that their active states list, and takes them away again. */
public final class Attachments {
  private Attachments() {}

  /** Adds and removes one kind of component. Either may find its work done. */
  record Kind(IntConsumer add, IntConsumer remove) {}

  static Kind kindOf(String name, Binding binding, World world) {
    if (binding instanceof Binding.OfStub stub) {
      return new Kind(
          entity -> stub.stub().addComponent(entity, name),
          entity -> stub.stub().removeComponent(entity, name));
    }
    // A mapper also serves an entity that awaits deletion. Its row retires before the id is free,
    // and takes the component with it, so the id's next owner gets none.
    ComponentMapper<?> mapper = world.getMapper(((Binding.OfComponent) binding).type());
    return new Kind(entity -> create(mapper, entity, world), mapper::remove);
  }

  private static void create(ComponentMapper<?> mapper, int entity, World world) {
    try {
      mapper.create(entity);
    } catch (Throwable fromConstructor) {
      // Artemis counts it as there already, and would show systems an entity without it.
      new EntityTransmuterFactory(world)
          .remove(mapper.getType().getType())
          .build()
          .transmute(entity);
      throw fromConstructor;
    }
  }

  static void add(Executor x, int row, int component) {
    x.activity = Activity.COMPONENTS.ordinal();
    x.crowd.code.components[component].add().accept(x.entities[row]);
  }

  static void release(Executor x, int row, int component) {
    x.crowd.pending.released[component].add(row);
    x.crowd.pending.unsettled.add(row);
  }

  /** Releases the components of a row's active states, which are about to end without an exit. */
  static void releaseAll(Executor x, int row) {
    for (int component = 0; component < x.crowd.code.components.length; component++) {
      if (isListed(x, row, component)) {
        release(x, row, component);
      }
    }
  }

  /** Removes the released components that no active state lists. */
  static void settle(Executor x, int row) {
    RowSet[] released = x.crowd.pending.released;
    for (int component = 0; component < released.length; component++) {
      if (released[component].contains(row)) {
        released[component].remove(row);
        if (!isListed(x, row, component)) {
          apply(x, row, x.crowd.code.components[component].remove());
        }
      }
    }
  }

  /** Gives a row's entity the components of its active states, and takes the machine's others. */
  public static void match(Executor x, int row) {
    match(x, row, false);
  }

  /** Does so, but takes them only when the row settles: states that it lacks may list them. */
  public static void matchOnArrival(Executor x, int row) {
    match(x, row, x.table.running.contains(row));
  }

  private static void match(Executor x, int row, boolean takesLater) {
    Kind[] kinds = x.crowd.code.components;
    for (int component = 0; component < kinds.length; component++) {
      if (isListed(x, row, component)) {
        apply(x, row, kinds[component].add());
      } else if (takesLater) {
        release(x, row, component);
      } else {
        apply(x, row, kinds[component].remove());
      }
    }
  }

  /** Takes from a row's entity the components of its active states, but for some that it keeps. */
  public static void strip(Executor x, int row, Predicate<String> keeps) {
    Kind[] kinds = x.crowd.code.components;
    for (int component = 0; component < kinds.length; component++) {
      if (isListed(x, row, component) && !keeps.test(x.plan.components.get(component))) {
        apply(x, row, kinds[component].remove());
      }
    }
  }

  private static boolean isListed(Executor x, int row, int component) {
    StatePlan[] states = x.plan.statesWithComponent(component);
    return (x.crowd.alive(states, Rows.page(row)) & Rows.bit(row)) != 0;
  }

  /** A component's constructor or reset may throw, where there is no step that it could end. */
  private static void apply(Executor x, int row, IntConsumer change) {
    try {
      change.accept(x.entities[row]);
    } catch (Throwable cause) {
      x.stage.faults.throwLater(cause);
    }
  }
}
