package dev.hfsm.bench.crowd;

/** The load {@code asleep} by hand. */
final class HandWrittenSleepers extends PeerSleepers<HandWrittenSleepers.Sleeper> {
  /** The component. */
  public static final class Sleeper extends PeerSleepers.Fields {
    boolean awake;
  }

  HandWrittenSleepers() {
    super(Sleeper.class);
  }

  @Override
  void start(Sleeper sleeper) {
    sleeper.awake = false;
  }

  @Override
  boolean isAwake(Sleeper sleeper) {
    return sleeper.awake;
  }

  @Override
  protected void process(int entity) {
    Sleeper sleeper = get(entity);
    if (sleeper.awake) {
      sleeper.awake = !clock.reached(sleeper.until);
    } else if (sleeper.distance < 10) {
      sleeper.awake = true;
      sleeper.until = clock.in(AWAKE_SECONDS);
    }
  }
}
