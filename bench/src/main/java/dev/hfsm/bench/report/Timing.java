package dev.hfsm.bench.report;

import dev.hfsm.bench.FrameBenchmark;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** How long JMH warms up and measures, after a benchmark's own warm-up frames. */
record Timing(int warmUps, int iterations, int millis) {
  static final Timing FULL = new Timing(18, 8, 200);
  static final Timing BRIEF = new Timing(4, 3, 200);

  /** Runs one fork. */
  Score measure(Run run, PrintStream log) throws RunnerException {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(Pattern.quote(run.benchmark().getName() + "." + run.method()) + "$")
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(1)
            .shouldFailOnError(true);
    if (FrameBenchmark.class.isAssignableFrom(run.benchmark())) {
      options
          .mode(Mode.SampleTime)
          .warmupIterations(warmUps)
          .warmupTime(TimeValue.milliseconds(millis))
          .measurementIterations(iterations)
          .measurementTime(TimeValue.milliseconds(millis));
    }
    run.parameters().forEach(options::param);
    RunResult result =
        new Runner(
                options.build(),
                OutputFormatFactory.createFormatInstance(keptOpen(log), VerboseMode.NORMAL))
            .runSingle();
    Result<?> time = result.getPrimaryResult();
    Map<String, Double> counters = new HashMap<>();
    for (String name : result.getSecondaryResults().keySet()) {
      counters.put(name, Objects.requireNonNull(result.getSecondaryResults().get(name)).getScore());
    }
    return new Score(time.getScore(), time.getStatistics().getPercentile(99), counters);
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
    return warmUps + " warm-up and " + iterations + " measured iterations of " + millis + " ms";
  }
}
