package dev.hfsm.bench;

import dev.hfsm.bench.crowd.Contender;
import dev.hfsm.bench.workload.Workload;
import dev.hfsm.bench.world.Heap;
import java.util.concurrent.TimeUnit;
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
 * A benchmark whose methods are contenders, and each time one frame. A fork builds only the
 * contender that its method names, so that no other shapes its heap or its compiled code.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public abstract class FrameBenchmark {
  /** Whether the JVM has run other charts and callbacks first, as a game's has. */
  @Param("true")
  public boolean mixed;

  /** Builds the contender of the method that is run. */
  @Setup
  public void setUp(BenchmarkParams params) {
    String method = methodOf(params);
    if (mixed) {
      Workload.runAll(libraryOf(method));
    }
    build(method);
    Heap.settle();
  }

  static String methodOf(BenchmarkParams params) {
    return params.getBenchmark().substring(params.getBenchmark().lastIndexOf('.') + 1);
  }

  /** Returns the contender whose library a method uses. */
  Contender libraryOf(String method) {
    return method.startsWith("hfsm") ? Contender.HFSM : Contender.named(method);
  }

  /** Builds a contender, and spreads its crowd over the states. */
  abstract void build(String method);
}
