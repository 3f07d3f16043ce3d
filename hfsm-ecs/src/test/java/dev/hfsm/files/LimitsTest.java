package dev.hfsm.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.Problem;
import dev.hfsm.chart.internal.Limits;
import dev.hfsm.internal.definition.InputLimits;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.load.Loader;
import dev.hfsm.runtime.Machine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files at and beyond the limits, in a JVM of their own with a heap of 256 MB. */
class LimitsTest {
  @Test
  void largeFilesLoadAndLargerOnesAreRefused(@TempDir Path folder) throws Exception {
    Map<String, String> expected = new LinkedHashMap<>();
    expected.put(ring(Limits.STATES - 1), "30000 states");
    expected.put(nested(Limits.DEPTH), "129 states");
    expected.put(
        "variables: {n: int}\nstates:\n a:\n  enter:\n"
            + ("  - f(" + "n+n+n+n+n,".repeat(1_800) + "n)\n").repeat(230),
        "2 states");
    expected.put(
        "variables: {n: int}\nstates:\n a:\n  transitions:\n"
            + lines(60_000, i -> "  - {to: a, when: n == " + i + "}"),
        "2 states");
    expected.put(ring(Limits.STATES), "limit of 30000 states");
    expected.put(ring(20_000).replace("to: s", "to: z"), "more problems than the 200 shown");
    expected.put(nested(Limits.DEPTH + 1), "limit of 128 levels");
    expected.put("[".repeat(1_000_000), "limit of 300 levels");
    expected.put("name: a" + "\u0301\u0316".repeat(9_000), "limit of 100 accents");
    expected.put("#".repeat(InputLimits.FILE_SIZE + 1), "limit of 4 MiB");
    expected.put("[" + "a,".repeat(2_000_000) + "]", "limit of 500000 keys and values");
    expected.put(
        "a0: &a0 [x, x]\n" + lines(60, i -> "a%d: &a%d [*a%d, *a%d]".formatted(i + 1, i + 1, i, i)),
        "aliases expanded");
    expected.put(
        "a: &a " + "x".repeat(10_000) + "\nb: [" + "*a,".repeat(1_000) + "]", "aliases expanded");
    expected.put("comment: " + "x".repeat(4_000_000), "limit of 20000 characters");
    expected.put("states: {" + "x".repeat(201) + ": }", "limit of 200 characters");
    expected.put("states: {a: {leaveWhen: " + "(".repeat(5_000) + "}}", "limit of 100 levels");
    expected.put(
        "states: {a: {leaveWhen: true" + " or true".repeat(100) + "}}", "limit of 100 levels");
    expected.put(
        chain(folder, "twice", 30, "states: {a: {use: %1$s}, b: {use: %1$s}}"),
        "limit of 500000 keys and values");
    expected.put(
        chain(folder, "wide", 14, "states: {a: {use: %1$s}, b: {use: %1$s}}"),
        "limit of 30000 states");
    expected.put(
        chain(folder, "full", 13, "states: {a: {use: %1$s}, b: {use: %1$s}}"), "24575 states");
    expected.put(
        chain(folder, "deep", 60, "states: {a: {states: {b: {states: {c: {use: %s}}}}}}"),
        "limit of 128 levels");
    expected.put(chain(folder, "row", InputLimits.FILE_CHAIN - 2, "extends: %s"), "2 states");
    expected.put(
        chain(folder, "long", InputLimits.FILE_CHAIN - 1, "use: %s"), "limit of 200 files");
    expected.put(
        "states: {a: {transitions: {to: a, event: ["
            + "e,".repeat(20_000)
            + "], do: ["
            + "f(),".repeat(20_000)
            + "]}}}",
        "a transition for each event");

    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
    for (String text : expected.keySet()) {
      command.add(Files.writeString(folder.resolve(command.size() + ".yaml"), text).toString());
    }
    Path output = folder.resolve("output");
    Process process =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      process.waitFor(5, TimeUnit.MINUTES);
    } finally {
      process.destroyForcibly();
    }
    assertThat(Files.readAllLines(output, UTF_8))
        .zipSatisfy(expected.values(), (line, part) -> assertThat(line).contains(part));
  }

  /**
   * Writes files of which each names the next, and returns the text of one that extends the first.
   */
  private static String chain(Path folder, String stem, int files, String text) throws IOException {
    for (int i = 0; i < files; i++) {
      Files.writeString(
          folder.resolve(stem + i + ".yaml"), String.format(text, stem + (i + 1) + ".yaml"));
    }
    Files.writeString(folder.resolve(stem + files + ".yaml"), "states: {end: }");
    return "extends: " + stem + "0.yaml";
  }

  private static String ring(int states) {
    return "states:\n"
        + lines(
            states,
            i -> "  s" + i + ": {transitions: [{to: s" + (i + 1) % states + ", when: after(1)}]}");
  }

  private static String nested(int depth) {
    return "{states: {s: ".repeat(depth) + "{}" + "}}".repeat(depth);
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
  }

  /** Prints a line for each file: the number of its states, or its last error. */
  static final class Main {
    private Main() {}

    public static void main(String[] files) {
      for (String file : files) {
        Problems problems = new Problems();
        Machine machine = Loader.check(Path.of(file), Loader.NO_GAME, problems);
        List<Problem> all = problems.list();
        System.out.println(
            machine != null
                ? machine.states().size() + " states"
                : all.get(all.size() - 1).message());
      }
    }
  }
}
