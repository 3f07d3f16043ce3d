package dev.hfsm.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.files.FileHandle;
import dev.hfsm.MachineException;
import dev.hfsm.MachineLoader;
import dev.hfsm.Vocabulary;
import dev.hfsm.chart.State;
import dev.hfsm.runtime.Machine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MachineLoaderTest {
  @TempDir Path folder;
  private AssetManager assets;

  @BeforeEach
  void makeAssets() throws IOException {
    Files.createDirectory(folder.resolve("people"));
    Files.writeString(folder.resolve("people/guard.yaml"), "states: {patrol: {use: ../walk.yaml}}");
    Files.writeString(folder.resolve("walk.yaml"), "states: {stride: {update: step()}}");
    assets = new AssetManager(path -> new FileHandle(folder.resolve(path).toFile()), false);
    Vocabulary words = new Vocabulary().action("step", agent -> {});
    assets.setLoader(Machine.class, new MachineLoader(assets.getFileHandleResolver(), words));
  }

  @AfterEach
  void disposeAssets() {
    assets.dispose();
  }

  @Test
  void eachAssetHasItsOwnPartsAndParameters() {
    assets.load(
        "people/guard.yaml",
        Machine.class,
        new MachineLoader.Parameters(guard -> guard.state("sleep")));
    assets.load("walk.yaml", Machine.class);
    assets.finishLoading();

    assertThat(assets.get("people/guard.yaml", Machine.class).states())
        .map(State::path)
        .contains("/patrol/stride", "/sleep");
    assertThat(assets.get("walk.yaml", Machine.class).states())
        .map(State::path)
        .contains("/stride")
        .doesNotContain("/sleep");
  }

  @Test
  void aMissingPartIsReportedWhereItIsNamed() throws IOException {
    Files.delete(folder.resolve("walk.yaml"));
    assets.load("people/guard.yaml", Machine.class);

    assertThatThrownBy(assets::finishLoading)
        .rootCause()
        .isInstanceOf(MachineException.class)
        .hasMessageContainingAll("people/guard.yaml:1:", "walk.yaml");
  }
}
