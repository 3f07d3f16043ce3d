package dev.hfsm.bench;

import dev.hfsm.Snapshot;
import dev.hfsm.bench.crowd.Contender;
import dev.hfsm.bench.crowd.HfsmGuards;
import dev.hfsm.bench.crowd.Inputs;
import dev.hfsm.bench.crowd.Load;
import dev.hfsm.bench.world.Simulation;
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

/** A snapshot of a busy crowd of guards, beside one frame of the same crowd on gdx-ai. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class SnapshotBenchmark {
  @Param("100000")
  public int agents;

  /** Our crowd, which has moved on by a frame before each call, as it would in a game. */
  @State(Scope.Thread)
  @SuppressWarnings("NullAway.Init") // JMH calls setUp.
  public static class Ours {
    private Simulation crowd;
    private Snapshot snapshot;

    @Setup
    public void setUp(SnapshotBenchmark size) {
      HfsmGuards guards = new HfsmGuards(size.agents, true);
      Inputs inputs = new Inputs(size.agents, Load.BUSY);
      crowd =
          () -> {
            inputs.writeNext(guards);
            guards.process();
          };
      crowd.run(Simulation.WARM_UP_FRAMES);
      snapshot = new Snapshot(guards.world());
      snapshot.capture();
    }

    @Setup(Level.Invocation)
    public void moveOn() {
      crowd.frame();
    }
  }

  /** The peer's crowd. */
  @State(Scope.Thread)
  @SuppressWarnings("NullAway.Init") // JMH calls setUp.
  public static class Peer {
    private Simulation crowd;

    @Setup
    public void setUp(SnapshotBenchmark size) {
      crowd = Contender.GDX_AI.simulation(size.agents, Load.BUSY);
      crowd.run(Simulation.WARM_UP_FRAMES);
    }
  }

  @Benchmark
  public void capture(Ours ours) {
    ours.snapshot.capture();
  }

  @Benchmark
  public int restore(Ours ours) {
    return ours.snapshot.restore();
  }

  @Benchmark
  public long checksum(Ours ours) {
    return ours.snapshot.checksum();
  }

  /** One busy frame, with its writes. */
  @Benchmark
  public void gdxAi(Peer peer) {
    peer.crowd.frame();
  }
}
