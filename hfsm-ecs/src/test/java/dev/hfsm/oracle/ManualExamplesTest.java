package dev.hfsm.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.MachineFile;
import dev.hfsm.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManualExamplesTest {
  private static final Pattern YAML_BLOCK = Pattern.compile("```yaml\\R(.*?)```", Pattern.DOTALL);

  @ParameterizedTest
  @ValueSource(strings = {"semantics.md", "action-and-crowds.md"})
  void everyExampleLoadsWithoutErrorsOrWarnings(String page) throws IOException {
    String text = Files.readString(Path.of("..", "docs", page));
    List<String> examples =
        YAML_BLOCK.matcher(text).results().map(block -> block.group(1)).toList();

    assertThat(examples).isNotEmpty();
    for (String example : examples) {
      assertThat(MachineFile.parse(example, page).check())
          .as(example)
          .allMatch(problem -> problem.severity() == Problem.Severity.NOTE);
    }
  }
}
