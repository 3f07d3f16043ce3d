package dev.hfsm.bench;

import dev.hfsm.bench.town.Town;
import dev.hfsm.bench.world.Simulation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.TearDown;

/** One frame of the {@link Town}, a crowd written the way games are. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class TownBenchmark extends FrameBenchmark {
  @Param("20000")
  public int agents;

  /** Whether the town has been through many deaths and births. */
  @Param("false")
  public boolean aged;

  private Town town;

  @Override
  void build(String method) {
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

  /** The same with measures that are compared with numbers. */
  @Benchmark
  public void hfsmMeasures() {
    town.frame();
  }

  /** The same with lambdas that have captured each kind's numbers. */
  @Benchmark
  public void hfsmLambdas() {
    town.frame();
  }

  /** This library, with field variables where they apply. */
  @Benchmark
  public void hfsmFields() {
    town.frame();
  }

  /** That on two threads. */
  @Benchmark
  public void hfsmThreads() {
    town.frame();
  }
}
