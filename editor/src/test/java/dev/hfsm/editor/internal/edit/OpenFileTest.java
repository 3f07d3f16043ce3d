package dev.hfsm.editor.internal.edit;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hfsm.MachineFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OpenFileTest {
  @TempDir Path folder;

  @Test
  void aMissingFileIsMadeOnlyBySaving() throws IOException {
    OpenFile file = new OpenFile(folder.resolve("new.yaml"));
    OpenFile.Content content = file.read();
    assertThat(folder).isEmptyDirectory();
    file.save(content.text(), content.version());
    assertThat(folder.toFile().list()).containsExactly("new.yaml");
    assertThat(MachineFile.load(folder.resolve("new.yaml")).build().state("idle").path())
        .isEqualTo("/idle");
  }

  @Test
  void aFileThatChangedOrAppearedIsNotOverwritten() throws IOException {
    Path path = folder.resolve("m.yaml");
    OpenFile file = new OpenFile(path);
    for (String theirs : List.of("name: one", "name: two")) {
      String seen = file.version();
      Files.writeString(path, theirs);
      assertThatThrownBy(() -> file.save("name: mine", seen))
          .hasMessageContaining("changed on disk");
      assertThat(path).hasContent(theirs);
    }
  }

  @Test
  void anUntouchedFileKeepsItsBytesInAnyEncoding() throws IOException {
    byte[] bytes = "name: wächter\r\n".getBytes(UTF_16);
    Path path = Files.write(folder.resolve("m.yaml"), bytes);
    OpenFile file = new OpenFile(path);
    file.save(file.read().text(), file.version());
    assertThat(path).hasBinaryContent(bytes);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void savingKeepsALinkAndThePermissions() throws IOException {
    Path real = Files.writeString(folder.resolve("real.yaml"), "name: old");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
    Path link = Files.createSymbolicLink(folder.resolve("link.yaml"), real);
    OpenFile file = new OpenFile(link);
    file.save("name: new", file.version());
    assertThat(link).isSymbolicLink();
    assertThat(real).hasContent("name: new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-rw----");
  }

  @Test
  void whatCannotBeEditedIsRefusedAtTheStart() throws IOException {
    Path latin =
        Files.write(folder.resolve("m.yaml"), new byte[] {'a', ':', ' ', (byte) 0xe4, '\n'});
    assertThatThrownBy(() -> EditorServer.start(latin, 0)).hasMessageContaining("Save it as UTF-8");
    assertThatThrownBy(() -> EditorServer.start(folder, 0)).hasMessageContaining("is a folder");
    assertThatThrownBy(() -> EditorServer.start(folder.resolve("no/m.yaml"), 0))
        .hasMessageContaining("no folder");
  }
}
