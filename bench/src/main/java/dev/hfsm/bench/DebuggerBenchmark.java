package dev.hfsm.bench;

import dev.hfsm.bench.crowd.HfsmGuards;
import dev.hfsm.bench.crowd.Inputs;
import dev.hfsm.bench.crowd.Load;
import dev.hfsm.bench.crowd.PollingPage;
import dev.hfsm.bench.world.Simulation;
import dev.hfsm.editor.DebuggerPlugin;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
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
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.util.ListStatistics;

/**
 * What the debugger adds to a frame of busy guards, with its writes. Two forks differ by more than
 * that, so two equal worlds take turns in one, and only one of them has the plugin. Each fork
 * prints the share added; JMH's own score is the time of both frames and their pauses.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 10, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class DebuggerBenchmark {
  @Param("100000")
  public int agents;

  /** A plugin that is off; a page that watches an entity; that and a breakpoint. */
  @Param({"off", "page", "breakpoint"})
  public String debugger;

  /** Before each frame. With 6, a world gets about 60 a second, and a snapshot in every sixth. */
  @Param({"0", "6"})
  public int pauseMillis;

  private final ListStatistics addedPercent = new ListStatistics();
  private final ListStatistics plainMicros = new ListStatistics();
  private TimedCrowd plain;
  private TimedCrowd debugged;
  private @Nullable PollingPage page;

  /** Spreads the crowds over their states, and waits until the page is watching. */
  @Setup
  public void setUp() {
    DebuggerPlugin plugin = new DebuggerPlugin().enabled(!debugger.equals("off"));
    plain = new TimedCrowd(agents, new HfsmGuards(agents));
    debugged = new TimedCrowd(agents, new HfsmGuards(agents, plugin));
    boolean withBreakpoint = debugger.equals("breakpoint");
    page =
        plugin.address().map(at -> PollingPage.open(at, agents / 2, withBreakpoint)).orElse(null);
    for (int frame = 0;
        frame < Simulation.WARM_UP_FRAMES || (page != null && !page.isWatching());
        frame++) {
      plain.frame();
      debugged.frame();
    }
  }

  /** One frame of each world. */
  @Benchmark
  public void pair() throws InterruptedException {
    TimeUnit.MILLISECONDS.sleep(pauseMillis);
    plain.frame();
    TimeUnit.MILLISECONDS.sleep(pauseMillis);
    debugged.frame();
  }

  /** Compares the two worlds over one iteration. */
  @TearDown(Level.Iteration)
  public void compare(IterationParams iteration) {
    double without = plain.takeMeanMicros();
    double with = debugged.takeMeanMicros();
    if (iteration.getType() == IterationType.MEASUREMENT) {
      plainMicros.addValue(without);
      addedPercent.addValue(100 * (with / without - 1));
    }
  }

  /** Prints the result, or fails a run whose page has not watched to the end. */
  @TearDown
  public void report() {
    if (page != null) {
      if (!page.isWatching()) {
        throw new IllegalStateException("The page was not watching a running world.");
      }
      page.close();
    }
    debugged.guards.world().dispose();
    System.out.printf(
        Locale.ROOT,
        "%n%s, pause %d ms: adds %+.1f%% +- %.1f (95%%) to a frame of %.0f us%n",
        debugger,
        pauseMillis,
        addedPercent.getMean(),
        addedPercent.getMeanErrorAt(0.95),
        plainMicros.getMean());
  }

  private static final class TimedCrowd {
    private final HfsmGuards guards;
    private final Inputs inputs;
    private long nanos;
    private long frames;

    TimedCrowd(int agents, HfsmGuards guards) {
      this.guards = guards;
      inputs = new Inputs(agents, Load.BUSY);
    }

    void frame() {
      long start = System.nanoTime();
      inputs.writeNext(guards);
      guards.process();
      nanos += System.nanoTime() - start;
      frames++;
    }

    double takeMeanMicros() {
      double mean = nanos / 1e3 / frames;
      nanos = 0;
      frames = 0;
      return mean;
    }
  }
}
