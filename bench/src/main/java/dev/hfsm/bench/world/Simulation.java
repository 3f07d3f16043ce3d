package dev.hfsm.bench.world;

/** A world with its inputs, as one contender runs it. */
public interface Simulation {
  /** The frames that spread a crowd over its states. */
  int WARM_UP_FRAMES = 600;

  /** Makes the next frame's writes, and runs that frame. */
  void frame();

  /** Runs some frames. */
  default void run(int frames) {
    for (int frame = 0; frame < frames; frame++) {
      frame();
    }
  }
}
