package dev.hfsm.bench;

import dev.hfsm.bench.crowd.Contender;
import dev.hfsm.bench.town.Town;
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
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** One frame of the {@link Town}, a crowd written the way games are. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class TownBenchmark {
  @Param("20000")
  public int agents;

  /** Whether the JVM has run other charts and callbacks first, as a game's has. */
  @Param("true")
  public boolean mixed;

  /** Whether the town has been through many deaths and births. */
  @Param("false")
  public boolean aged;

  private Town town;

  /** Builds the contender, and spreads its people over the states. */
  @Setup
  public void setUp(BenchmarkParams params) {
    String method = params.getBenchmark().substring(params.getBenchmark().lastIndexOf('.') + 1);
    if (mixed) {
      Workload.runAll(method.startsWith("hfsm") ? Contender.HFSM : Contender.named(method));
    }
    town = new Town(method, agents).populate();
    if (aged) {
      town.age();
    }
    town.run(Simulation.WARM_UP_FRAMES);
  }

  /** Ends the world's threads. */
  @TearDown
  public void tearDown() {
    town.world().dispose();
  }

  /** One {@code IteratingSystem} with a switch. */
  @Benchmark
  public void handWritten() {
    town.frame();
  }

  /** A gdx-ai machine in each component. */
  @Benchmark
  public void gdxAi() {
    town.frame();
  }

  /** This library, with every condition but the timers in Java. */
  @Benchmark
  public void hfsm() {
    town.frame();
  }
}
