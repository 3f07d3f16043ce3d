package dev.hfsm.bench.crowd;

import com.github.oxo42.stateless4j.StateMachine;
import com.github.oxo42.stateless4j.StateMachineConfig;

/** The load {@code asleep} in stateless4j, which fires only when a condition holds. */
final class Stateless4jSleepers extends PeerSleepers<Stateless4jSleepers.Sleeper> {
  private enum Phase {
    ASLEEP,
    AWAKE
  }

  private enum Signal {
    APPROACH,
    TIMEOUT
  }

  /** The component. */
  @SuppressWarnings("NullAway.Init") // Artemis makes it, and start fills it in.
  public static final class Sleeper extends PeerSleepers.Fields {
    private StateMachine<Phase, Signal> machine;
  }

  private final StateMachineConfig<Phase, Signal> config = new StateMachineConfig<>();

  Stateless4jSleepers() {
    super(Sleeper.class);
    config.configure(Phase.ASLEEP).permit(Signal.APPROACH, Phase.AWAKE);
    config.configure(Phase.AWAKE).permit(Signal.TIMEOUT, Phase.ASLEEP);
  }

  @Override
  void start(Sleeper sleeper) {
    sleeper.machine = new StateMachine<>(Phase.ASLEEP, config);
  }

  @Override
  boolean isAwake(Sleeper sleeper) {
    return sleeper.machine.getState() == Phase.AWAKE;
  }

  @Override
  protected void process(int entity) {
    Sleeper sleeper = get(entity);
    if (isAwake(sleeper)) {
      if (clock.reached(sleeper.until)) {
        sleeper.machine.fire(Signal.TIMEOUT);
      }
    } else if (sleeper.distance < 10) {
      sleeper.until = clock.in(AWAKE_SECONDS);
      sleeper.machine.fire(Signal.APPROACH);
    }
  }
}
