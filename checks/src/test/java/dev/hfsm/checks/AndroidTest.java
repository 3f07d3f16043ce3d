package dev.hfsm.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds what is in every game to Android's API level 26, with core library desugaring. */
class AndroidTest {
  /** What D8 replaces. The game {@code .ci/games/android} checks that none of it is left. */
  private static final Pattern DESUGARED =
      Pattern.compile(
          String.join(
              "|",
              " Record\\b",
              " String\\.(strip|stripLeading|stripTrailing|isBlank)\\(",
              "\\.Optional\\.(or|orElseThrow|isEmpty|stream|ifPresentOrElse)\\(",
              "\\.Stream\\.toList\\(",
              "\\.Collectors\\.toUnmodifiable(List|Set|Map)\\(",
              "\\.toArray\\(java\\.util\\.function\\.IntFunction\\)",
              " java\\.nio\\.\\w+Buffer\\.(flip|clear|rewind|position|limit)\\("));

  /** The first falls back on plain code; Android has the second, whose signature varies. */
  private static final Pattern HARMLESS =
      Pattern.compile("loops.Copies\\.class|MethodHandle\\.invokeExact\\(");

  private static final Set<String> NOT_THE_JDK =
      Set.of("dev/hfsm/*", "com/artemis/*", "com/badlogic/*", "it/unimi/*", "org/snakeyaml/*");

  @ParameterizedTest
  @ValueSource(strings = {"components", "systems", "hfsm-ecs"})
  void theRuntimeCallsNothingThatAndroidLacks(String module) throws IOException {
    assertThat(missingOnAndroid(module)).isEmpty();
  }

  @Test
  void theCheckFindsTheDebuggersServer() throws IOException {
    assertThat(missingOnAndroid("editor")).anyMatch(call -> call.contains("HttpServer"));
  }

  private static List<String> missingOnAndroid(String module) throws IOException {
    Findings findings = new Findings();
    try (InputStream api = Files.newInputStream(Path.of(System.getProperty("android.signature")))) {
      SignatureChecker checker = new SignatureChecker(api, NOT_THE_JDK, findings);
      checker.setSourcePath(List.of());
      checker.process(Product.ROOT.resolve(module).resolve("target/classes").toFile());
    }
    return findings.errors.stream()
        .filter(DESUGARED.asPredicate().or(HARMLESS.asPredicate()).negate())
        .toList();
  }

  private static final class Findings implements Logger {
    final List<String> errors = new ArrayList<>();

    @Override
    public void error(String message) {
      errors.add(message);
    }

    @Override
    public void error(String message, Throwable cause) {
      errors.add(message);
    }

    @Override
    public void warn(String message) {}

    @Override
    public void warn(String message, Throwable cause) {}

    @Override
    public void info(String message) {}

    @Override
    public void info(String message, Throwable cause) {}

    @Override
    public void debug(String message) {}

    @Override
    public void debug(String message, Throwable cause) {}
  }
}
