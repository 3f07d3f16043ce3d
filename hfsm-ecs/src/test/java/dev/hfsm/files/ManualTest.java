package dev.hfsm.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.internal.check.Actions;
import dev.hfsm.internal.check.Functions;
import dev.hfsm.internal.load.Keys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the pages on files and on the builder to the code. */
class ManualTest {
  private static String page(String name) throws IOException {
    return Files.readString(Path.of("../docs", name));
  }

  private static List<String> blocks(String page, String language) {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(page)
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  @Test
  void everyMachineLoadsWithoutAFlaw() throws IOException {
    assertThat(blocks(page("files.md"), "yaml"))
        .isNotEmpty()
        .allSatisfy(yaml -> assertThat(Checked.problems(yaml)).isEmpty());
  }

  @Test
  void everyKeyAndBuiltInIsDescribed() throws IOException {
    String page = page("files.md");
    assertThat(
            Stream.of(Keys.MACHINE, Keys.STATE, Keys.TRANSITION, Keys.VARIABLE, Keys.ANIMATION)
                .flatMap(List::stream))
        .allSatisfy(key -> assertThat(page).contains("`" + key + "`"));
    assertThat(Stream.concat(Functions.NAMES.stream(), Actions.NAMES.stream()))
        .allSatisfy(name -> assertThat(page).contains("`" + name + "("));
  }

  @Test
  void theBuildersExamplesComeFromTests() throws IOException {
    StringBuilder sources = new StringBuilder();
    for (String test : List.of("BuilderTest", "BindingTest", "ReuseTest")) {
      sources.append(Files.readString(Path.of("src/test/java/dev/hfsm/builder", test + ".java")));
    }
    String all = sources.toString().replaceAll("\\s+", " ");
    assertThat(blocks(page("builder.md"), "java"))
        .isNotEmpty()
        .allSatisfy(java -> assertThat(all).contains(java.replaceAll("\\s+", " ")));
  }
}
