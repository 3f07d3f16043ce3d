package dev.hfsm.bench.workload;

import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
import dev.hfsm.bench.world.Clock;
import dev.hfsm.bench.world.GdxState;

/** The component with a gdx-ai machine, which stays with it in the pool. */
@SuppressWarnings("NullAway.Init") // Artemis makes it, and start fills it in.
public final class GdxActor extends Actor {
  final DefaultStateMachine<GdxActor, GdxState<GdxActor>> machine = new DefaultStateMachine<>(this);
  int entity;
  Clock clock;
}
