package dev.hfsm.bench;

import dev.hfsm.bench.crowd.Contender;
import dev.hfsm.bench.workload.Workload;
import dev.hfsm.bench.world.Simulation;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** One frame, with its writes, of each {@link Workload} that the guard does not show. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class WorkloadBenchmark {
  /** The size of the crowd; {@code machines} has a tenth of it. */
  @Param("100000")
  public int agents;

  @Param({"callbacks", "flipping", "broadcast", "events", "churn", "machines", "states"})
  public String workload;

  /** Whether the JVM has run other charts and callbacks first, as a game's has. */
  @Param("true")
  public boolean mixed;

  private Simulation crowd;

  /** Builds the contender, and spreads its crowd over the states. */
  @Setup
  public void setUp(BenchmarkParams params) {
    Contender contender = Contender.named(params.getBenchmark());
    if (mixed) {
      Workload.runAll(contender);
    }
    crowd = Workload.named(workload).simulation(contender, agents);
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
