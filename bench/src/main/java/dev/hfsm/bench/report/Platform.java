package dev.hfsm.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Names the JDK and the processor that the figures come from. */
final class Platform {
  private Platform() {}

  static String description() throws IOException {
    return String.format(
        Locale.ROOT,
        "JDK %s (%s), %s, %d logical cores, %s",
        System.getProperty("java.version"),
        System.getProperty("java.vendor"),
        processor(),
        Runtime.getRuntime().availableProcessors(),
        System.getProperty("os.name"));
  }

  private static String processor() throws IOException {
    String fallback =
        System.getenv().getOrDefault("PROCESSOR_IDENTIFIER", System.getProperty("os.arch"));
    Path linux = Path.of("/proc/cpuinfo");
    if (!Files.isReadable(linux)) {
      return fallback;
    }
    return Files.readAllLines(linux).stream()
        .filter(line -> line.startsWith("model name"))
        .map(line -> line.substring(line.indexOf(':') + 1).strip())
        .findFirst()
        .orElse(fallback);
  }
}
