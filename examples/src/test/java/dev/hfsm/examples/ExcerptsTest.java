package dev.hfsm.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pages about this module quote its tested sources, so their snippets work. */
class ExcerptsTest {
  private static final Pattern SNIPPET =
      Pattern.compile("```(?:java|yaml)\n(.*?)```", Pattern.DOTALL);

  @ParameterizedTest
  @ValueSource(strings = {"docs/tutorial.md", "docs/from-gdx-ai.md"})
  void everySnippetIsAnExcerpt(String page) throws IOException {
    StringBuilder sources = new StringBuilder();
    try (Stream<Path> files = Files.walk(Path.of("src"))) {
      for (Path file : files.filter(each -> each.toString().matches(".*\\.(java|yaml)")).toList()) {
        sources.append(unindented(Files.readString(file)));
      }
    }
    List<String> snippets =
        SNIPPET
            .matcher(unindented(Files.readString(Path.of("..", page))))
            .results()
            .map(match -> match.group(1))
            .toList();
    assertThat(snippets).isNotEmpty();
    assertThat(snippets).filteredOn(snippet -> sources.indexOf(snippet) < 0).isEmpty();
  }

  private static String unindented(String text) {
    return text.lines().map(String::strip).collect(Collectors.joining("\n", "", "\n"));
  }
}
