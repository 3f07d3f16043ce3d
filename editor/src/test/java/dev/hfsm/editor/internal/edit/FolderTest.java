package dev.hfsm.editor.internal.edit;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hfsm.editor.internal.edit.Checks.Finding;
import dev.hfsm.editor.internal.edit.DiskFile.Content;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FolderTest {
  private static final String IDLE = "states: {idle: {}}";

  @TempDir Path top;
  private Path root;
  private Folder folder;

  @BeforeEach
  void makeFolder() throws IOException {
    root = Files.createDirectory(top.resolve("game"));
    folder = new Folder(root);
  }

  @Test
  void aNewFileIsMadeWithItsFolder() throws IOException {
    folder.file("parts/new.yaml").save(IDLE, "");
    assertThat(root.resolve("parts").toFile().list()).containsExactly("new.yaml");
    assertThat(root.resolve("parts/new.yaml")).hasContent(IDLE);
  }

  @Test
  void aFileThatChangedOrAppearedIsNotOverwritten() throws IOException {
    DiskFile file = folder.file("m.yaml");
    for (String theirs : List.of("name: one", "name: two")) {
      String seen = file.read().version();
      Path path = write("m.yaml", theirs);
      assertThatThrownBy(() -> file.save("name: mine", seen))
          .hasMessageContaining("changed on disk");
      assertThat(path).hasContent(theirs);
    }
  }

  @Test
  void anUntouchedFileKeepsItsBytesInAnyEncoding() throws IOException {
    byte[] bytes = "name: wächter\r\n".getBytes(UTF_16);
    Path path = Files.write(root.resolve("m.yaml"), bytes);
    Content content = folder.file("m.yaml").read();
    folder.file("m.yaml").save(String.valueOf(content.text()), content.version());
    assertThat(path).hasBinaryContent(bytes);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void savingKeepsALinkAndThePermissions() throws IOException {
    Path real = write("real.yaml", "name: old");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
    Path link = Files.createSymbolicLink(root.resolve("link.yaml"), real);
    DiskFile file = folder.file("link.yaml");
    file.save("name: new", file.read().version());
    assertThat(link).isSymbolicLink();
    assertThat(real).hasContent("name: new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-rw----");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void nothingOutsideIsListedReadOrWritten() throws IOException {
    Path outside = Files.writeString(top.resolve("outside.yaml"), IDLE);
    Files.createSymbolicLink(root.resolve("link.yaml"), outside);
    Files.createSymbolicLink(root.resolve("dangling.yaml"), top.resolve("new.yaml"));
    Files.createSymbolicLink(root.resolve("up"), top);
    List<String> paths =
        List.of(
            "../outside.yaml",
            outside.toString(),
            "link.yaml",
            "up/outside.yaml",
            "a/../../outside.yaml");
    for (String path : paths) {
      assertThatThrownBy(() -> folder.file(path)).hasMessageContaining("inside the folder");
      assertThat(check("m.yaml", Map.of("m.yaml", "extends: " + path)))
          .as(path)
          .singleElement()
          .extracting(Finding::severity)
          .isEqualTo("error");
      Map<String, String> scenario =
          Map.of("t.yaml", "machine: " + path + "\nsteps: {do: start(), active: idle}");
      assertThat(
              new Checks(folder).test(new Checks.Request(List.of("t.yaml"), null, null, scenario)))
          .as(path)
          .singleElement()
          .extracting(Checks.Result::failure)
          .isNotNull();
    }
    for (String path :
        List.of("dangling.yaml", "up/new.yaml", "run.sh", ".hidden.yaml", "", "nul\0.yaml")) {
      assertThatThrownBy(() -> folder.file(path).save(IDLE, ""))
          .hasMessageContaining("inside the folder");
    }
    assertThat(new Catalogue(folder, null).list(Map.of()).files()).isEmpty();
    assertThat(top.toFile().list()).containsExactlyInAnyOrder("game", "outside.yaml");
  }

  @Test
  void machinesScenariosAndPartsAreListedAndEachTextIsSentOnce() throws IOException {
    write("a.yaml", "states: {x: {use: parts/leaf.yaml}}");
    write("b.json", "{\n  \"extends\": \"a.yaml\"\n}");
    write("a.test.yaml", "machine: a.yaml\nsteps: []");
    write("parts/leaf.yaml", "enter: go()");
    write("settings.json", "{\"volume\": 3}");
    write("target/a.yaml", IDLE);
    write("hfsm-vocabulary.yaml", "vocabulary: 1");
    Catalogue catalogue = new Catalogue(folder, null);
    List<Content> files = catalogue.list(Map.of()).files();
    assertThat(files)
        .extracting(Content::path)
        .containsExactly("a.test.yaml", "a.yaml", "b.json", "parts/leaf.yaml");

    write("b.json", "half typed");
    Map<String, String> known =
        Map.of("a.yaml", files.get(1).version(), "b.json", files.get(2).version());
    assertThat(catalogue.list(known).files().subList(1, 3))
        .extracting(Content::text)
        .containsExactly(null, "half typed");
  }

  @Test
  void aCheckSeesUnsavedPartsAndAChangedVocabulary() throws IOException {
    write("a.yaml", "states: {x: {use: p.yaml}}");
    write("p.yaml", "states: {y: {enter: go()}}");
    Checks checks = new Checks(folder);
    Checks.Request saved = new Checks.Request(List.of("a.yaml"), List.of(), "a.yaml", Map.of());
    assertThat(checks.check(saved).problems().get("a.yaml"))
        .noneMatch(each -> each.severity().equals("error"));

    Map<String, String> drafts = Map.of("p.yaml", "states: {y: {entr: go()}}");
    assertThat(
            checks
                .check(new Checks.Request(List.of("a.yaml"), List.of(), null, drafts))
                .problems()
                .get("a.yaml"))
        .singleElement()
        .extracting(Finding::file, Finding::keys)
        .containsExactly("p.yaml", List.of("states", "y", "entr"));

    checks.check(saved);
    write("hfsm-vocabulary.yaml", "vocabulary: 1\nactions: {goOn: {}}");
    Checks.Findings findings = checks.check(saved);
    assertThat(findings.vocabulary()).extracting(GameWords.GameWord::name).containsExactly("goOn");
    assertThat(findings.problems().get("a.yaml")).anyMatch(each -> each.message().contains("'go'"));
  }

  @Test
  void whatCannotBeEditedIsRefusedAtTheStart() throws IOException {
    Path latin = Files.write(root.resolve("m.yaml"), new byte[] {'a', ':', ' ', (byte) 0xe4, '\n'});
    assertThatThrownBy(() -> EditorServer.start(latin, 0)).hasMessageContaining("Save it as UTF-8");
    assertThatThrownBy(() -> EditorServer.start(root.resolve("typo"), 0))
        .hasMessageContaining("no folder");
    assertThatThrownBy(() -> EditorServer.start(root.resolve("no/m.yaml"), 0))
        .hasMessageContaining("no folder");
  }

  private List<Finding> check(String file, Map<String, String> drafts) throws IOException {
    return new Checks(folder)
        .check(new Checks.Request(List.of(file), List.of(), null, drafts))
        .problems()
        .getOrDefault(file, List.of());
  }

  private Path write(String path, String text) throws IOException {
    Files.createDirectories(root.resolve(path).resolveSibling(""));
    return Files.writeString(root.resolve(path), text);
  }
}
