package dev.hfsm.bench.report;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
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
  @Parameters(paramLabel = "NAME", description = "Tables and rows. Default: all.")
  List<String> names = new ArrayList<>();

  @Option(names = "--list", description = "Shows the names of the tables and their rows.")
  boolean list;

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "CONTENDER",
      description = "Runs only these, as in --only hfsm,handWritten.")
  List<String> contenders = new ArrayList<>();

  @Option(names = "--short", description = "A rough run, with fewer iterations.")
  boolean brief;

  @Option(
      names = "--forks",
      paramLabel = "N",
      description = "JVMs for each figure, of which the median counts. Default: 1.")
  int forks = 1;

  @Option(names = "--out", paramLabel = "FOLDER", description = "Default: ${DEFAULT-VALUE}.")
  Path out = Path.of("bench", "target", "results");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  private final String name = "jdk" + Runtime.version().feature();
  private final Map<Run, List<Score>> scores = new HashMap<>();
  private final long began = System.nanoTime();

  /** Runs the command. */
  public static void main(String[] args) {
    System.exit(new CommandLine(new Compare()).execute(args));
  }

  @Override
  public Integer call() {
    if (list) {
      System.out.print(Choice.menu());
      return CommandLine.ExitCode.OK;
    }
    if (forks < 1) {
      System.err.println("Give --forks of at least 1.");
      return CommandLine.ExitCode.USAGE;
    }
    List<Section> sections;
    try {
      sections = Choice.of(names, contenders);
    } catch (IllegalArgumentException unknown) {
      System.err.print(unknown.getMessage());
      return CommandLine.ExitCode.USAGE;
    }
    Path log = out.resolve(name + ".log");
    try {
      Files.createDirectories(out);
      try (PrintStream stream = new PrintStream(log.toFile(), StandardCharsets.UTF_8)) {
        run(sections, brief ? Timing.BRIEF : Timing.FULL, stream);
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

  private void run(List<Section> sections, Timing timing, PrintStream log)
      throws IOException, RunnerException {
    String platform = Platform.description();
    Path report = out.resolve(name + ".md");
    Files.writeString(
        report, platform + ". Forks: " + forks + ", each of " + timing.description() + ".\n");
    System.out.println(platform);
    for (Section section : sections) {
      for (List<Run> rivals : section.runs()) {
        measure(rivals, timing, log);
      }
      String text = "\n### " + section.title() + "\n\n" + section.text(this::score);
      System.out.println(text);
      // Written after each table, so that an interrupted run keeps what it has.
      Files.writeString(report, text, StandardOpenOption.APPEND);
      if (section instanceof Comparison comparison) {
        Files.writeString(
            out.resolve(name + "-" + section.name() + ".svg"),
            BarChart.svg(comparison, this::score, platform));
      }
    }
    System.out.printf(
        "Done in %s. The tables are in %s, and the charts beside it.%n", elapsed(), report);
  }

  /** The rivals take turns, so that a slow minute of the machine hits them all. */
  private void measure(List<Run> rivals, Timing timing, PrintStream log) throws RunnerException {
    for (int fork = 0; fork < forks; fork++) {
      for (Run run : rivals) {
        System.err.println(elapsed() + " " + run.label());
        scores.computeIfAbsent(run, first -> new ArrayList<>()).add(timing.measure(run, log));
      }
    }
  }

  private Score score(Run run) {
    return Score.median(Objects.requireNonNull(scores.get(run)));
  }

  private String elapsed() {
    Duration time = Duration.ofNanos(System.nanoTime() - began);
    return String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
  }
}
