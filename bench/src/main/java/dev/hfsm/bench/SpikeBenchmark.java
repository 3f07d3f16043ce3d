package dev.hfsm.bench;

import dev.hfsm.bench.town.Town;
import dev.hfsm.bench.world.Simulation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The hardest frames of the {@link Town}. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class SpikeBenchmark extends FrameBenchmark {
  @Param("100000")
  public int agents;

  /** Everyone is added to an empty world and starts; or everyone changes state. */
  @Param({"arrival", "panic"})
  public String spike;

  private String contender;
  private Town town;

  @Override
  void build(String method) {
    contender = method;
    town = new Town(method, agents).populate();
    town.run(Simulation.WARM_UP_FRAMES / 10);
  }

  /** Sets the stage, which is not timed. */
  @Setup(Level.Invocation)
  public void prepare() {
    switch (spike) {
      case "arrival" -> town = new Town(contender, agents);
      case "panic" -> town.panic();
      default -> throw new IllegalArgumentException("There is no spike " + spike);
    }
  }

  /** One {@code IteratingSystem} with a switch. */
  @Benchmark
  public void handWritten() {
    town.populate().frame();
  }

  /** A gdx-ai machine in each component. */
  @Benchmark
  public void gdxAi() {
    town.populate().frame();
  }

  /** This library, with every condition but the timers in Java. */
  @Benchmark
  public void hfsm() {
    town.populate().frame();
  }
}
