package dev.hfsm.bench.report;

import dev.hfsm.bench.world.Simulation;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the comparison on the JDK that runs this, and writes its tables and charts. */
@Command(
    name = "compare",
    description = "Runs the benchmarks, and writes Markdown tables and SVG charts.",
    sortOptions = false)
public final class Compare implements Callable<Integer> {
  @Parameters(
      paramLabel = "SECTION",
      description = "Any of ${COMPLETION-CANDIDATES}. Default: all.")
  List<Part> parts = new ArrayList<>();

  @Option(names = "--short", description = "A rough run, with short iterations and 10000 agents.")
  boolean brief;

  @Option(
      names = "--agents",
      paramLabel = "N",
      description = "The usual crowd; others are 1/100 of it and 10 times it. Default: 100000.")
  @Nullable Integer agents;

  @Option(names = "--forks", paramLabel = "N", description = "JVMs for each figure. Default: 1.")
  int forks = 1;

  @Option(names = "--out", paramLabel = "FOLDER", description = "Default: ${DEFAULT-VALUE}.")
  Path out = Path.of("bench", "target", "results");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  private final String name = "jdk" + Runtime.version().feature();
  private final Map<Run, Score> scores = new HashMap<>();
  private final long began = System.nanoTime();

  /** Runs the command. */
  public static void main(String[] args) {
    System.exit(new CommandLine(new Compare()).execute(args));
  }

  @Override
  public Integer call() {
    int size = Objects.requireNonNullElse(agents, brief ? 10_000 : 100_000);
    if (size < 100 || size > 10_000_000 || forks < 1) {
      System.err.println("Give --agents from 100 to 10000000, and --forks of at least 1.");
      return CommandLine.ExitCode.USAGE;
    }
    Map<Part, Section> sections = new LinkedHashMap<>();
    (parts.isEmpty() ? List.of(Part.values()) : parts)
        .forEach(part -> sections.put(part, part.section(size)));
    Path log = out.resolve(name + ".log");
    try {
      Files.createDirectories(out);
      try (PrintStream stream = new PrintStream(log.toFile(), StandardCharsets.UTF_8)) {
        run(sections, brief ? Timing.brief(forks) : Timing.full(forks), stream);
      }
      return CommandLine.ExitCode.OK;
    } catch (IOException e) {
      System.err.println(
          "Cannot write to " + out + ": " + e + ". Choose another folder with --out.");
    } catch (RunnerException e) {
      System.err.println(
          "A benchmark failed: " + e.getMessage() + " JMH's output is in " + log + ".");
    }
    return CommandLine.ExitCode.SOFTWARE;
  }

  private void run(Map<Part, Section> sections, Timing timing, PrintStream log)
      throws IOException, RunnerException {
    String platform = Platform.description();
    System.out.println(platform);
    long total =
        sections.values().stream().flatMap(section -> section.runs().stream()).distinct().count();
    Path report = out.resolve(name + ".md");
    StringBuilder text = new StringBuilder("## JDK " + Runtime.version().feature() + "\n\n");
    text.append(platform).append(". Each time is from ").append(timing.description());
    text.append(", after ")
        .append(Simulation.WARM_UP_FRAMES)
        .append(" frames. Errors are 99.9% confidence intervals.\n");
    for (Map.Entry<Part, Section> entry : sections.entrySet()) {
      Section section = entry.getValue();
      System.out.println("\n" + section.title());
      for (Run run : section.runs()) {
        if (!scores.containsKey(run)) {
          measure(run, timing, total, log);
        }
      }
      text.append("\n### ")
          .append(section.title())
          .append("\n\n")
          .append(section.text(this::score));
      // Written after each section, so that an interrupted run keeps what it has.
      Files.writeString(report, text);
      if (section instanceof Comparison comparison) {
        Files.writeString(
            out.resolve(name + "-" + entry.getKey() + ".svg"),
            BarChart.svg(comparison, this::score, platform));
      }
    }
    System.out.printf(
        "%nDone in %s. The tables are in %s, and the charts beside it.%n", elapsed(), report);
  }

  private void measure(Run run, Timing timing, long total, PrintStream log) throws RunnerException {
    System.out.printf(
        Locale.ROOT, "  [%2d/%d %s] %s ... ", scores.size() + 1, total, elapsed(), run.label());
    System.out.flush();
    Score score = timing.measure(run, log);
    scores.put(run, score);
    System.out.println(Figures.number(score.mean() / 1000) + " us");
  }

  private Score score(Run run) {
    return Objects.requireNonNull(scores.get(run));
  }

  private String elapsed() {
    Duration time = Duration.ofNanos(System.nanoTime() - began);
    return String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
  }
}
