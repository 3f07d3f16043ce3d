package dev.hfsm.bench;

import dev.hfsm.bench.crowd.Contender;
import dev.hfsm.bench.crowd.Load;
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

/**
 * One frame of a crowd of guards, with its writes. A fork builds only the contender that its method
 * names, so that no other shapes its heap or its compiled code.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class CrowdBenchmark {
  @Param("100000")
  public int agents;

  @Param({"busy", "calm", "asleep"})
  public String load;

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
    crowd = contender.simulation(agents, Load.named(load));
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
