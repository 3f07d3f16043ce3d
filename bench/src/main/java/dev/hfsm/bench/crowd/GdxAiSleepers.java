package dev.hfsm.bench.crowd;

import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
import dev.hfsm.bench.world.Clock;
import dev.hfsm.bench.world.GdxState;

/** The load {@code asleep} in gdx-ai. */
final class GdxAiSleepers extends PeerSleepers<GdxAiSleepers.Sleeper> {
  /** The component. */
  @SuppressWarnings("NullAway.Init") // Artemis makes it, and start fills it in.
  public static final class Sleeper extends PeerSleepers.Fields {
    private final DefaultStateMachine<Sleeper, Phase> machine = new DefaultStateMachine<>(this);
    private Clock clock;
  }

  private enum Phase implements GdxState<Sleeper> {
    ASLEEP {
      @Override
      public void update(Sleeper sleeper) {
        if (sleeper.distance < 10) {
          sleeper.until = sleeper.clock.in(AWAKE_SECONDS);
          sleeper.machine.changeState(AWAKE);
        }
      }
    },
    AWAKE {
      @Override
      public void update(Sleeper sleeper) {
        if (sleeper.clock.reached(sleeper.until)) {
          sleeper.machine.changeState(ASLEEP);
        }
      }
    }
  }

  GdxAiSleepers() {
    super(Sleeper.class);
  }

  @Override
  void start(Sleeper sleeper) {
    sleeper.clock = clock;
    sleeper.machine.setInitialState(Phase.ASLEEP);
  }

  @Override
  boolean isAwake(Sleeper sleeper) {
    return sleeper.machine.isInState(Phase.AWAKE);
  }

  @Override
  protected void process(int entity) {
    get(entity).machine.update();
  }
}
