package dev.hfsm.editor.internal.debug;

import com.artemis.BaseSystem;
import com.artemis.World;
import dev.hfsm.system.EventTransitionSystem;
import dev.hfsm.system.LateUpdateSystem;
import dev.hfsm.system.LifecycleSystem;
import dev.hfsm.system.PhysicsUpdateSystem;
import dev.hfsm.system.TransitionSystem;
import dev.hfsm.system.UpdateSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Keeps the machines still by disabling their systems, so that the rest of a frame goes on. */
final class Hold {
  private final List<Class<? extends BaseSystem>> types =
      new ArrayList<>(
          List.of(
              LifecycleSystem.class,
              EventTransitionSystem.class,
              TransitionSystem.class,
              PhysicsUpdateSystem.class,
              UpdateSystem.class,
              LateUpdateSystem.class));

  /** Leaves out those that the game had disabled itself. */
  private final List<BaseSystem> disabled = new ArrayList<>();

  private boolean on;

  void include(Class<? extends BaseSystem> type) {
    types.add(Objects.requireNonNull(type, "type"));
  }

  void check(World world) {
    types.forEach(type -> find(world, type));
  }

  static BaseSystem find(World world, Class<? extends BaseSystem> type) {
    BaseSystem system = world.getSystem(type);
    if (system == null) {
      throw new IllegalArgumentException(
          "The debugger cannot hold "
              + type.getName()
              + ", because the world has no such system. Add it, or take it out of alsoHold.");
    }
    return system;
  }

  boolean isOn() {
    return on;
  }

  void set(World world, boolean wanted) {
    if (wanted == on) {
      return;
    }
    on = wanted;
    if (wanted) {
      types.stream()
          .map(type -> find(world, type))
          .filter(BaseSystem::isEnabled)
          .forEach(disabled::add);
      disabled.forEach(system -> system.setEnabled(false));
    } else {
      disabled.forEach(system -> system.setEnabled(true));
      disabled.clear();
    }
  }
}
