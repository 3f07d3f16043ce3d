package dev.hfsm.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineException;
import dev.hfsm.MachineFile;
import dev.hfsm.Problem;
import dev.hfsm.chart.Chart;
import dev.hfsm.chart.State;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How the files of a machine are found, and what is said when they are not. */
class FindingFilesTest {
  private final Folder folder = new Folder();

  @Test
  void pathsJarsResourcesAndStreamsGiveTheSameChart(@TempDir Path temp) throws IOException {
    Chart fromPath = MachineFile.load(Checked.VARIANT).chart();
    assertThat(MachineFile.load("/parts/miner.yaml", getClass()::getResourceAsStream).chart())
        .isEqualTo(fromPath);
    try (InputStream in = Files.newInputStream(Checked.VARIANT)) {
      assertThat(
              MachineFile.load(
                      in, "miner.yaml", path -> Files.newInputStream(Checked.PARTS.resolve(path)))
                  .chart())
          .isEqualTo(fromPath);
    }
    MachineBuilder fromJar;
    try (FileSystem jar =
        FileSystems.newFileSystem(temp.resolve("game.jar"), Map.of("create", "true"))) {
      Files.createDirectories(jar.getPath("units/jobs"));
      for (String file : List.of("miner.yaml", "worker.yaml", "jobs/gather.yaml")) {
        Files.copy(Checked.PARTS.resolve(file), jar.getPath("units", file));
      }
      fromJar = MachineFile.load(jar.getPath("units/miner.yaml"));
    }
    assertThat(fromJar.chart()).isEqualTo(fromPath);
  }

  @Test
  void aPathStartsAtTheFileThatNamesItAndEachFileIsOpenedOnce() {
    folder
        .with(
            "units/m.yaml",
            "states: {a: {use: ../parts/trip.yaml}, b: {use: ./x/../../parts/walk.yaml}}")
        .with("parts/trip.yaml", "states: {out: {use: walk.yaml}}")
        .with("parts/walk.yaml", "states: {go: }");
    assertThat(MachineFile.load("units/m.yaml", folder).build().states())
        .extracting(State::path)
        .contains("/a/out/go", "/b/go");
    assertThat(folder.opened).containsExactly("units/m.yaml", "parts/trip.yaml", "parts/walk.yaml");
  }

  @Test
  void anErrorHasItsOwnPlaceAndTheChainOfFiles() {
    folder
        .with("base.yaml", "states:\n  a: {}\n  b: {use: parts/walk.yaml}")
        .with("parts/walk.yaml", "states:\n  go: {leaveWhen: tired}");
    Problem problem = folder.load("name: m\nextends: base.yaml").check().get(0);
    assertThat(problem.toString())
        .startsWith("parts/walk.yaml:2:19: error: /b/go: there is no variable 'tired'")
        .endsWith("This file is reached from m.yaml:2 -> base.yaml:3.");
    assertThat(problem.keys()).containsExactly("states", "go", "leaveWhen");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      extends: m.yaml;               base.yaml:1:10;  cycle: m.yaml:1 -> base.yaml:1 -> m.yaml. Move what they share
      use: ./base.yaml;              base.yaml:1:6;   cycle: m.yaml:1 -> base.yaml:1 -> base.yaml.
      use: gone.yaml;                base.yaml:1:6;   no file 'gone.yaml', which would be gone.yaml. Write the path relative to this file's folder. This file is reached from m.yaml:1.
      use: /parts/a.yaml;            base.yaml:1:6;   is absolute, so the machine would not load on another computer. Write it relative to this file, like parts/walk.yaml. This file is reached from m.yaml:1.
      use: C:\\parts\\a.yaml;      base.yaml:1:6;   is absolute
      use: file:a.yaml;              base.yaml:1:6;   is absolute
      use: ~/a.yaml;                 base.yaml:1:6;   is absolute
      use: parts\\a.yaml;           base.yaml:1:6;   Write 'parts/a.yaml'
      use: "";                       base.yaml:1:6;   is empty
      states: [;                     base.yaml:1:10;  This file is reached from m.yaml:1.
      {format: 3, novelty: 1};       base.yaml:1:10;  upgrade hfsm-ecs. This file is reached from m.yaml:1.
      `# nothing`;                   base.yaml:1:1;   the file is empty
      """)
  void aFileThatCannotBeHadIsOneError(String base, String place, String message) {
    folder.with("base.yaml", base);
    assertThatThrownBy(() -> folder.load("extends: base.yaml"))
        .isInstanceOf(MachineException.class)
        .hasMessageContainingAll("has an error:\n" + place + ": error", message);
  }

  @Test
  void whatAnOpenerThrowsIsReportedWhereTheFileIsNamed() {
    assertThatThrownBy(
            () ->
                MachineFile.parse(
                    "use: a.yaml",
                    "m.yaml",
                    path -> {
                      throw new IllegalStateException("File not found: " + path + " (Internal)");
                    }))
        .hasMessageContainingAll("m.yaml:1:6", "File not found: a.yaml (Internal)");
    assertThatThrownBy(() -> MachineFile.load("m.yaml", folder))
        .hasMessageContaining("m.yaml: error: there is no such file");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      parts/wlak.yaml;   Did you mean 'parts/walk.yaml'?
      parts/walk.yml;    Did you mean 'parts/walk.yaml'?
      parts/bark2.yaml;  Write the path relative
      parts/Walk;        Write the path relative
      parts/walk;        Did you mean 'parts/walk.yaml'?
      parts;             it is a folder
      "a\\0b";          is not valid here
      loop/m.yaml;       form a cycle
      """)
  void aWrongPathOnDiskLeadsToTheRightOne(String path, String message, @TempDir Path temp)
      throws IOException {
    Files.writeString(
        Files.createDirectory(temp.resolve("parts")).resolve("walk.yaml"), "states: {a: }");
    Files.createSymbolicLink(temp.resolve("loop"), temp);
    Path file = Files.writeString(temp.resolve("m.yaml"), "use: " + path);
    assertThatThrownBy(() -> MachineFile.load(file)).hasMessageContaining(message);
  }

  @Test
  void aPartMayBeSavedInAnotherEncodingThanItsHost(@TempDir Path temp) throws IOException {
    Files.writeString(
        temp.resolve("a part.yaml"), "\ufeffstates:\r\n  süd: {}\r\n", StandardCharsets.UTF_16LE);
    Path file = Files.writeString(temp.resolve("m.yaml"), "extends: a part.yaml");
    assertThat(MachineFile.load(file).build().state("süd").path()).isEqualTo("/süd");
  }
}
