package dev.hfsm.bench.report;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/** How long JMH warms up and measures, after a benchmark's own warm-up frames. */
record Timing(int forks, int warmUps, int iterations, int millis) {
  static Timing full(int forks) {
    return new Timing(forks, 10, 10, 200);
  }

  static Timing brief(int forks) {
    return new Timing(forks, 2, 4, 100);
  }

  Score measure(Run run, PrintStream log) throws RunnerException {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(Pattern.quote(run.benchmark() + "." + run.method()) + "$")
            .mode(run.mode())
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(forks)
            .warmupIterations(warmUps)
            .warmupTime(TimeValue.milliseconds(millis))
            .measurementIterations(iterations)
            .measurementTime(TimeValue.milliseconds(millis))
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true);
    run.parameters().forEach(options::param);
    RunResult result =
        new Runner(
                options.build(),
                OutputFormatFactory.createFormatInstance(keptOpen(log), VerboseMode.NORMAL))
            .runSingle();
    Result<?> time = result.getPrimaryResult();
    Result<?> allocation = result.getSecondaryResults().get("gc.alloc.rate.norm");
    Statistics samples = time.getStatistics();
    return new Score(
        time.getScore(),
        time.getScoreError(),
        samples.getN(),
        samples.getPercentile(99),
        samples.getMax(),
        allocation == null ? Double.NaN : allocation.getScore());
  }

  /** JMH closes its output after each run. */
  private static PrintStream keptOpen(PrintStream log) {
    return new PrintStream(log, true, StandardCharsets.UTF_8) {
      @Override
      public void close() {
        flush();
      }
    };
  }

  String description() {
    return String.format(
        Locale.ROOT,
        "%d %s of %d warm-up and %d measured iterations of %d ms",
        forks,
        forks == 1 ? "fork" : "forks",
        warmUps,
        iterations,
        millis);
  }
}
