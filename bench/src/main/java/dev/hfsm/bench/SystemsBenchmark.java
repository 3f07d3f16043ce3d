package dev.hfsm.bench;

import dev.hfsm.bench.crowd.HfsmGuards;
import dev.hfsm.bench.crowd.Inputs;
import dev.hfsm.bench.crowd.Load;
import dev.hfsm.bench.world.Simulation;
import dev.hfsm.runtime.Hfsm;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The systems' time alone for a busy crowd of guards: the writes are made, and not timed. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class SystemsBenchmark {
  @Param("100000")
  public int agents;

  @Param({"1", "8"})
  public int interval;

  @Param({"true", "false"})
  public boolean sleep;

  private HfsmGuards guards;
  private Inputs inputs;

  /** Builds the crowd, and spreads it over the states. */
  @Setup
  public void setUp() {
    guards = new HfsmGuards(agents, sleep);
    inputs = new Inputs(agents, Load.BUSY);
    Hfsm hfsm = guards.world().getSystem(Hfsm.class);
    for (int agent = 0; agent < agents; agent++) {
      hfsm.setInterval(agent, interval);
    }
    for (int frame = 0; frame < Simulation.WARM_UP_FRAMES; frame++) {
      write();
      process();
    }
  }

  /** Makes the writes. Timing each call costs JMH two clock reads, so keep the crowd large. */
  @Setup(Level.Invocation)
  public void write() {
    inputs.writeNext(guards);
  }

  /** Runs the systems. */
  @Benchmark
  public void process() {
    guards.process();
  }
}
