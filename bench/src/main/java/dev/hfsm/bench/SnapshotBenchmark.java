package dev.hfsm.bench;

import dev.hfsm.Snapshot;
import dev.hfsm.bench.crowd.Contender;
import dev.hfsm.bench.town.Town;
import dev.hfsm.bench.world.Simulation;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A snapshot of the {@link Town}, beside one frame of the same town on gdx-ai. */
@SuppressWarnings("NullAway") // JMH calls setUp, which makes a snapshot for all who use one.
public class SnapshotBenchmark extends FrameBenchmark {
  @Param("100000")
  public int agents;

  private Town town;
  private @Nullable Snapshot snapshot;

  @Override
  Contender libraryOf(String method) {
    return method.equals("gdxAi") ? Contender.GDX_AI : Contender.HFSM;
  }

  @Override
  void build(String method) {
    boolean ours = libraryOf(method) == Contender.HFSM;
    town = new Town(ours ? "hfsm" : method, agents).populate();
    town.run(Simulation.WARM_UP_FRAMES);
    if (ours) {
      snapshot = new Snapshot(town.world());
      snapshot.capture();
    }
  }

  /** Moves on by a frame before each call, as a game would. */
  @Setup(Level.Invocation)
  public void moveOn() {
    town.frame();
  }

  @Benchmark
  public void capture() {
    snapshot.capture();
  }

  @Benchmark
  public long captureAndChecksum() {
    snapshot.capture();
    return snapshot.checksum();
  }

  @Benchmark
  public int restore() {
    return snapshot.restore();
  }

  /** One frame. */
  @Benchmark
  public void gdxAi() {
    town.frame();
  }
}
