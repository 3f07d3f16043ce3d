package dev.hfsm.editor.internal.edit;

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

/** Fails when files gain a key or a built-in that the page has not been taught. */
class PageKnowsTheFormatTest {
  private static final Path SOURCES = Path.of("web/src");

  @Test
  void completionOffersEveryBuiltIn() throws IOException {
    String completion = Files.readString(SOURCES.resolve("machine/builtIns.ts"));
    assertThat(Stream.concat(Functions.NAMES.stream(), Actions.NAMES.stream()))
        .allSatisfy(name -> assertThat(completion).containsPattern("[\" ]" + name + "\\("));
  }

  @Test
  void thePageListsEveryKeyWhereTheLoaderDoes() throws IOException {
    assertThat(words("MACHINE_ONLY", "SHARED", "HOOKS"))
        .containsExactlyInAnyOrderElementsOf(Keys.MACHINE);
    assertThat(words("STATE_ONLY", "SHARED", "HOOKS"))
        .containsExactlyInAnyOrderElementsOf(Keys.STATE);
    assertThat(words("TRANSITION")).containsExactlyInAnyOrderElementsOf(Keys.TRANSITION);
    assertThat(words("VARIABLE")).containsExactlyInAnyOrderElementsOf(Keys.VARIABLE);
    assertThat(words("ANIMATION")).containsExactlyInAnyOrderElementsOf(Keys.ANIMATION);
  }

  @Test
  void theInspectorHasAFieldForEveryKey() throws IOException {
    StringBuilder inspector =
        new StringBuilder(Files.readString(SOURCES.resolve("machine/machine.ts")));
    try (Stream<Path> files = Files.list(SOURCES.resolve("editor/inspector"))) {
      for (Path file : files.toList()) {
        inspector.append(Files.readString(file));
      }
    }
    List<String> hooks = words("HOOKS");
    Stream<String> keys =
        Stream.of(Keys.MACHINE, Keys.STATE, Keys.TRANSITION, Keys.VARIABLE, Keys.ANIMATION, Keys.IF)
            .flatMap(List::stream);
    assertThat(keys.filter(key -> !hooks.contains(key) && inspector.indexOf('"' + key + '"') < 0))
        .isEmpty();
  }

  /** Returns the words in quotes that some constants of the page's keys.ts hold. */
  private static List<String> words(String... constants) throws IOException {
    return Pattern.compile("const (" + String.join("|", constants) + ") = [^;]*")
        .matcher(Files.readString(SOURCES.resolve("machine/keys.ts")))
        .results()
        .flatMap(constant -> Pattern.compile("\"(.*?)\"").matcher(constant.group()).results())
        .flatMap(quoted -> Stream.of(quoted.group(1).split(" ")))
        .toList();
  }
}
