package dev.hfsm.editor.internal.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.internal.check.Actions;
import dev.hfsm.internal.check.Functions;
import dev.hfsm.internal.load.Keys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Fails when files gain a key or a built-in that the page has not been taught. */
class VocabularyTest {
  private static final Path SOURCES = Path.of("web/src");

  @Test
  void completionOffersEveryBuiltIn() throws IOException {
    String completion = Files.readString(SOURCES.resolve("machine/completion.ts"));
    assertThat(Stream.concat(Functions.NAMES.stream(), Actions.NAMES.stream()))
        .allSatisfy(name -> assertThat(completion).containsPattern("[\" ]" + name + "\\("));
  }

  @Test
  void theInspectorNamesEveryKey() throws IOException {
    StringBuilder inspector =
        new StringBuilder(Files.readString(SOURCES.resolve("machine/values.ts")));
    try (Stream<Path> files = Files.list(SOURCES.resolve("editor/inspector"))) {
      for (Path file : files.toList()) {
        inspector.append(Files.readString(file));
      }
    }
    inspector.append(Files.readString(SOURCES.resolve("machine/machine.ts")));
    Stream<String> keys =
        Stream.of(Keys.MACHINE, Keys.STATE, Keys.TRANSITION, Keys.VARIABLE, Keys.ANIMATION)
            .flatMap(List::stream);
    assertThat(keys.filter(key -> inspector.indexOf('"' + key + '"') < 0)).isEmpty();
  }
}
