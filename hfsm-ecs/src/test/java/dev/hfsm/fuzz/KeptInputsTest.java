package dev.hfsm.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Replays the fuzzers' seeds, and the inputs that once broke them. */
class KeptInputsTest {
  @Test
  void expressions() throws IOException {
    replay("Expression", ExpressionFuzzer::fuzzerTestOneInput);
  }

  @Test
  void machineFiles() throws IOException {
    replay("Loader", LoaderFuzzer::fuzzerTestOneInput);
  }

  @Test
  void saves() throws IOException {
    replay("Save", SaveFuzzer::fuzzerTestOneInput);
  }

  private static void replay(String folder, Consumer<byte[]> target) throws IOException {
    try (Stream<Path> listed = Files.list(Path.of("src/test/resources/fuzz", folder))) {
      assertThat(listed.toList())
          .isNotEmpty()
          .allSatisfy(
              input ->
                  assertThatCode(() -> target.accept(Files.readAllBytes(input)))
                      .doesNotThrowAnyException());
    }
  }
}
