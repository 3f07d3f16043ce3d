package dev.hfsm.bench;

import dev.hfsm.bench.town.Town;
import dev.hfsm.bench.world.Worlds;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The first five seconds of a {@link Town} of many kinds, in a cold JVM and at 60 frames a second.
 * The results are the counters; JMH's own score includes the waits between frames.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class StartBenchmark {
  private static final long WATCHED_NANOS = TimeUnit.SECONDS.toNanos(5);
  private static final long FRAME_NANOS = (long) (Worlds.DELTA * 1e9);

  @Param("20000")
  public int agents;

  @Param("50")
  public int machines;

  /** The results. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Millis {
    /** From nothing to the end of the first frame: classes, machines, world and entities. */
    public double toFirstFrame;

    /** Of the frames after the first. */
    public double worstFrame;

    /** Of the frames after the first. */
    public double meanFrame;
  }

  /** This library as it comes. */
  @Benchmark
  public void hfsm(Millis millis) throws InterruptedException {
    start("hfsm", millis);
  }

  /** The same without generated code. */
  @Benchmark
  public void hfsmPlain(Millis millis) throws InterruptedException {
    start("hfsmPlain", millis);
  }

  /** One {@code IteratingSystem} with a switch. */
  @Benchmark
  public void handWritten(Millis millis) throws InterruptedException {
    start("handWritten", millis);
  }

  private void start(String contender, Millis millis) throws InterruptedException {
    long launched = System.nanoTime();
    Town town = new Town(contender, agents, machines).populate();
    town.frame();
    long started = System.nanoTime();
    millis.toFirstFrame = (started - launched) / 1e6;
    long total = 0;
    int frames = 0;
    for (long now = started; now - started < WATCHED_NANOS; now = System.nanoTime()) {
      town.frame();
      long nanos = System.nanoTime() - now;
      total += nanos;
      frames++;
      millis.worstFrame = Math.max(millis.worstFrame, nanos / 1e6);
      TimeUnit.NANOSECONDS.sleep(FRAME_NANOS - nanos);
    }
    millis.meanFrame = total / 1e6 / frames;
  }
}
