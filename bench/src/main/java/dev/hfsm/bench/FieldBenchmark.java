package dev.hfsm.bench;

import dev.hfsm.bench.crowd.Contender;
import dev.hfsm.bench.field.Ward;
import dev.hfsm.bench.world.Simulation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** One frame of the {@link Ward}, for each way in which a machine can read a component. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class FieldBenchmark extends FrameBenchmark {
  @Param("100000")
  public int agents;

  /** In a frame, the game changes the field of one entity in so many. */
  @Param({"1", "30"})
  public int stride;

  private Simulation ward;

  @Override
  Contender libraryOf(String method) {
    return Contender.HFSM;
  }

  @Override
  void build(String method) {
    ward = new Ward(method, agents, stride);
    ward.run(Simulation.WARM_UP_FRAMES);
  }

  /** A field variable. */
  @Benchmark
  public void field() {
    ward.frame();
  }

  /** A plain variable, to which a system copies the field in each frame. */
  @Benchmark
  public void copied() {
    ward.frame();
  }

  /** Conditions in Java. */
  @Benchmark
  public void condition() {
    ward.frame();
  }
}
