package dev.hfsm.bench;

import dev.hfsm.bench.crowd.Contender;
import dev.hfsm.bench.workload.Workload;
import dev.hfsm.bench.world.Simulation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** One frame, with its writes, of each {@link Workload} that the guard does not show. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class WorkloadBenchmark extends FrameBenchmark {
  /** The size of the crowd; {@code machines} has a tenth of it. */
  @Param("100000")
  public int agents;

  @Param({"callbacks", "flipping", "broadcast", "events", "churn", "machines", "states"})
  public String workload;

  private Simulation crowd;

  @Override
  void build(String method) {
    crowd = Workload.named(workload).simulation(Contender.named(method), agents);
    crowd.run(Simulation.WARM_UP_FRAMES);
  }

  /** This library, with hooks and conditions that take one entity at a time. */
  @Benchmark
  public void hfsm() {
    crowd.frame();
  }

  /** A gdx-ai machine in each component. */
  @Benchmark
  public void gdxAi() {
    crowd.frame();
  }

  /** One switch over a component, or a table where the charts are generated. */
  @Benchmark
  public void handWritten() {
    crowd.frame();
  }
}
