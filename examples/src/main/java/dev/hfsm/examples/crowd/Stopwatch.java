package dev.hfsm.examples.crowd;

import com.artemis.ArtemisPlugin;
import com.artemis.BaseSystem;
import com.artemis.WorldConfigurationBuilder;
import com.badlogic.gdx.math.MathUtils;
import dev.hfsm.system.LateUpdateSystem;
import dev.hfsm.system.LifecycleSystem;
import java.util.Arrays;

/** Times the machines, by one system before the first phase of a frame and one after the last. */
final class Stopwatch implements ArtemisPlugin {
  private final long[] recent = new long[120];
  private long frames;
  private long started;

  @Override
  public void setup(WorldConfigurationBuilder builder) {
    builder.with(LifecycleSystem.PRIORITY + 1, new Start());
    builder.with(LateUpdateSystem.PRIORITY - 1, new Stop());
  }

  /** Returns the median of the last 120 frames. */
  double millis() {
    long[] sorted = Arrays.copyOf(recent, (int) MathUtils.clamp(frames, 1, recent.length));
    Arrays.sort(sorted);
    return sorted[sorted.length / 2] / 1e6;
  }

  private final class Start extends BaseSystem {
    @Override
    protected void processSystem() {
      started = System.nanoTime();
    }
  }

  private final class Stop extends BaseSystem {
    @Override
    protected void processSystem() {
      recent[(int) (frames++ % recent.length)] = System.nanoTime() - started;
    }
  }
}
