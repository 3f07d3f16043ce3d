package dev.hfsm.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.internal.check.Actions;
import dev.hfsm.internal.check.Functions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the page on files to the words that the loader knows. */
class FilesPageTest {
  @Test
  void everyKeyAndBuiltInIsDescribed() throws IOException {
    String page = Files.readString(Path.of("../docs/files.md"));
    assertThat(Checked.keys()).allSatisfy(key -> assertThat(page).contains("`" + key + "`"));
    assertThat(Stream.concat(Functions.NAMES.stream(), Actions.NAMES.stream()))
        .allSatisfy(name -> assertThat(page).contains("`" + name + "("));
  }
}
