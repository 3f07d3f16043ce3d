package dev.hfsm.bench;

import dev.hfsm.bench.crowd.Contender;
import dev.hfsm.bench.crowd.Load;
import dev.hfsm.bench.world.Simulation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** One frame of a crowd of guards, with its writes. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class CrowdBenchmark extends FrameBenchmark {
  @Param("100000")
  public int agents;

  @Param({"busy", "calm", "asleep"})
  public String load;

  private Simulation crowd;

  @Override
  void build(String method) {
    crowd = Contender.named(method).simulation(agents, Load.named(load));
    crowd.run(Simulation.WARM_UP_FRAMES);
  }

  /** This library as the README teaches it. */
  @Benchmark
  public void hfsm() {
    crowd.frame();
  }

  /** gdx-ai's machines, nested by hand. */
  @Benchmark
  public void gdxAi() {
    crowd.frame();
  }

  /** One switch over a component. */
  @Benchmark
  public void handWritten() {
    crowd.frame();
  }

  /** stateless4j, with substates. */
  @Benchmark
  public void stateless4j() {
    crowd.frame();
  }

  /** This library with what it offers for speed. */
  @Benchmark
  public void hfsmTuned() {
    crowd.frame();
  }

  /** The writes alone. */
  @Benchmark
  public void inputsOnly() {
    crowd.frame();
  }
}
