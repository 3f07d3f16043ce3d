package dev.hfsm.bench;

import dev.hfsm.bench.forest.Forest;
import dev.hfsm.bench.world.Simulation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** One frame of the woodcutters of the {@link Forest}. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class JobBenchmark extends FrameBenchmark {
  @Param("20000")
  public int agents;

  private Simulation forest;

  @Override
  void build(String method) {
    forest = new Forest(method, agents);
    // All set out together, and it takes several jobs until they are out of step.
    forest.run(3 * Simulation.WARM_UP_FRAMES);
  }

  /** A sequence, with a task and a deferred order. */
  @Benchmark
  public void hfsm() {
    forest.frame();
  }

  /** A gdx-ai behaviour tree in each component. */
  @Benchmark
  public void gdxAi() {
    forest.frame();
  }

  /** One {@code IteratingSystem} with a switch. */
  @Benchmark
  public void handWritten() {
    forest.frame();
  }
}
