package dev.hfsm.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
  @TempDir Path folder;
  private final StringWriter output = new StringWriter();

  @Test
  void theCrowdPrintsItsCountsAndDrawsAPicture() throws IOException {
    assertThat(headless("--agents", "900", "--threads", "2", "--frames", "20")).isZero();
    int counted =
        output
            .toString()
            .lines()
            .filter(line -> line.contains("  /"))
            .mapToInt(line -> Integer.parseInt(line.substring(0, line.indexOf('/')).strip()))
            .sum();
    assertThat(counted).isEqualTo(900);
    assertThat(output.toString()).contains("ms a frame");
    BufferedImage picture = ImageIO.read(png().toFile());
    assertThat(picture.getWidth()).isEqualTo(1280);
    int patrol = 0xff3a72d8;
    assertThat(picture.getRGB(0, 0, 900, 720, null, 0, 900)).contains(patrol);
  }

  @Test
  void thePlatformerPlaysItself() {
    assertThat(headless("platformer")).isZero();
    assertThat(output.toString()).contains("game: /victory", "hero: /home", "slime: gone");
    assertThat(png()).isNotEmptyFile();
  }

  @Test
  void theColonyPrintsWhoDoesWhatAndDrawsAPicture() {
    assertThat(headless("colony", "--frames=60", "--threads=2", "--machine=colony")).isZero();
    assertThat(output.toString()).contains("/playing/peace", "60  archers");
    assertThat(png()).isNotEmptyFile();
  }

  @Test
  void aFolderWithoutTheColonysMachinesIsExplained() {
    assertThat(headless("colony", "--machine=" + folder)).isEqualTo(1);
    assertThat(output.toString()).contains("match.yaml").doesNotContain("\tat ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"--agents=0", "--agents=many", "--frames=0", "--threads=0", "--fast", "chess"})
  void wrongUsageIsExplained(String argument) {
    assertThat(headless(argument)).isEqualTo(2);
    assertThat(output.toString()).contains("Usage:");
  }

  @Test
  void aPictureThatCannotBeWrittenIsExplained() throws IOException {
    Files.createDirectory(png());
    assertThat(headless("--agents=1", "--frames=1")).isEqualTo(1);
    assertThat(output.toString()).contains("Cannot write " + png()).doesNotContain("\tat ");
  }

  @Test
  void aMissingMachineFileIsCreatedAndAWrongOneIsExplained() throws IOException {
    Path file = folder.resolve("mine.yaml");
    assertThat(headless("--machine=" + file, "--agents=1", "--frames=1")).isZero();
    Files.writeString(file, Files.readString(file).replace("{to: flee,", "{to: flea,"));
    assertThat(headless("--machine=" + file)).isEqualTo(1);
    assertThat(output.toString()).contains("mine.yaml:", "flea").doesNotContain("\tat ");
  }

  @Test
  void theRestartForMacOsKeepsTheArguments() {
    assertThat(Desktop.firstThreadCommand(List.of("--png", "a b.png")))
        .containsSubsequence("-XstartOnFirstThread", "-cp")
        .endsWith(Main.class.getName(), "--png", "a b.png");
  }

  private Path png() {
    return folder.resolve("last frame.png");
  }

  private int headless(String... args) {
    PrintWriter writer = new PrintWriter(output, true);
    String[] all =
        Stream.concat(Stream.of(args), Stream.of("--headless", "--png", png().toString()))
            .toArray(String[]::new);
    return Main.commandLine().setOut(writer).setErr(writer).execute(all);
  }
}
