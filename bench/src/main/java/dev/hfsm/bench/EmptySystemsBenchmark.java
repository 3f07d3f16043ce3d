package dev.hfsm.bench;

import com.artemis.BaseSystem;
import com.artemis.World;
import dev.hfsm.bench.world.Worlds;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * The floor under a sleeping crowd: bare entities, and as many empty systems as the plugin has.
 * Before each system Artemis looks for changes in two bit sets as long as the world.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
public class EmptySystemsBenchmark {
  @Param("1000000")
  public int agents;

  // A world takes one system of a class, so each needs its own.
  private final World world =
      Worlds.of(
          new Empty() {},
          new Empty() {},
          new Empty() {},
          new Empty() {},
          new Empty() {},
          new Empty() {});

  /** Makes the entities. */
  @Setup
  public void setUp() {
    for (int agent = 0; agent < agents; agent++) {
      world.create();
    }
  }

  /** Runs the systems. */
  @Benchmark
  public void process() {
    world.process();
  }

  private abstract static class Empty extends BaseSystem {
    @Override
    protected void processSystem() {}
  }
}
