package dev.hfsm.runtime.internal.world;

import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.internal.Door;
import dev.hfsm.system.EventTransitionSystem;
import dev.hfsm.system.LateUpdateSystem;
import dev.hfsm.system.LifecycleSystem;
import dev.hfsm.system.PhysicsUpdateSystem;
import dev.hfsm.system.TransitionSystem;
import dev.hfsm.system.UpdateSystem;
import java.util.function.Supplier;

/** Puts the engine and its systems into a world's configuration. */
public final class Systems {
  public static final Door<Supplier<Hfsm>> ACCESSOR = new Door<>(Hfsm.class);

  private Systems() {}

  /** A phase that the game has placed itself stays where it is. */
  public static void register(WorldConfigurationBuilder builder, Settings settings) {
    // First of all, so that a game's systems can add machines while they are initialized.
    builder.with(
        WorldConfigurationBuilder.Priority.HIGHEST,
        new Engine(settings),
        ACCESSOR.constructor().get());
    builder.dependsOn(LifecycleSystem.PRIORITY, LifecycleSystem.class);
    builder.dependsOn(EventTransitionSystem.PRIORITY, EventTransitionSystem.class);
    builder.dependsOn(TransitionSystem.PRIORITY, TransitionSystem.class);
    builder.dependsOn(PhysicsUpdateSystem.PRIORITY, PhysicsUpdateSystem.class);
    builder.dependsOn(UpdateSystem.PRIORITY, UpdateSystem.class);
    builder.dependsOn(LateUpdateSystem.PRIORITY, LateUpdateSystem.class);
  }
}
