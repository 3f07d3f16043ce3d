package dev.hfsm.bench;

import dev.hfsm.bench.crowd.HfsmGuards;
import dev.hfsm.bench.crowd.Inputs;
import dev.hfsm.bench.crowd.Load;
import dev.hfsm.bench.crowd.PollingPage;
import dev.hfsm.bench.world.Simulation;
import dev.hfsm.editor.DebuggerPlugin;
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

/** What the debugger adds to a frame of busy guards, with its writes. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(3)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class DebuggerBenchmark {
  @Param("100000")
  public int agents;

  /** No plugin; a plugin that is off; a page that watches an entity; that and a breakpoint. */
  @Param({"absent", "off", "page", "breakpoint"})
  public String debugger;

  private HfsmGuards guards;
  private Inputs inputs;
  private @Nullable PollingPage page;

  /** Spreads the crowd over its states, and waits until the page is watching. */
  @Setup
  public void setUp() {
    boolean withPage = debugger.equals("page") || debugger.equals("breakpoint");
    DebuggerPlugin plugin = new DebuggerPlugin().enabled(withPage);
    guards =
        debugger.equals("absent")
            ? new HfsmGuards(agents, true)
            : new HfsmGuards(agents, true, plugin);
    inputs = new Inputs(agents, Load.BUSY);
    if (withPage) {
      page =
          PollingPage.open(
              plugin.address().orElseThrow(), agents / 2, debugger.equals("breakpoint"));
    }
    for (int frame = 0;
        frame < Simulation.WARM_UP_FRAMES || (page != null && !page.isWatching());
        frame++) {
      frame();
    }
  }

  /** Fails a run whose page has not watched to the end. */
  @TearDown
  public void tearDown() {
    if (page != null) {
      if (!page.isWatching()) {
        throw new IllegalStateException("The page was not watching a running world.");
      }
      page.close();
    }
    guards.world().dispose();
  }

  /** Frames with no pause between them, so that hundreds share the cost of one snapshot. */
  @Benchmark
  public void flatOut() {
    frame();
  }

  /** Frames at a game's pace: about six share a snapshot, and its code has little time to warm. */
  @Benchmark
  public void sixtyPerSecond(Pause pause) {
    frame();
  }

  private void frame() {
    inputs.writeNext(guards);
    guards.process();
  }

  /** The rest of a game's frame, which is not timed. */
  @State(Scope.Thread)
  public static class Pause {
    /** Waits for the next frame. */
    @Setup(Level.Invocation)
    public void await() throws InterruptedException {
      Thread.sleep(16);
    }
  }
}
