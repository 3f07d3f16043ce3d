package dev.hfsm.editor.internal.edit;

import dev.hfsm.FileOpener;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.load.Loader;
import dev.hfsm.internal.load.Recipe;
import dev.hfsm.internal.load.VocabularyFile;
import dev.hfsm.internal.scenario.Script;
import dev.hfsm.internal.scenario.ScriptFiles;
import dev.hfsm.runtime.internal.BoundMachine;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The folder as the page has it, for one request. It remembers which versions it has opened. */
final class Drafts implements FileOpener {
  private final Folder folder;
  private final FileOpener files;
  private final Map<String, String> opened = new HashMap<>();

  /** Takes the page's unsaved texts by their paths. */
  Drafts(Folder folder, @Nullable Map<String, String> texts) {
    this.folder = folder;
    files = folder.opener(texts == null ? Map.of() : texts);
  }

  @Override
  public @Nullable InputStream open(String path) throws IOException {
    byte[] bytes = bytes(path);
    opened.put(path, DiskFile.versionOf(bytes));
    return bytes == null ? null : new ByteArrayInputStream(bytes);
  }

  private byte @Nullable [] bytes(String path) throws IOException {
    try (InputStream in = files.open(path)) {
      return in == null ? null : in.readAllBytes();
    }
  }

  /** Returns the version of each file that has been opened. */
  Map<String, String> opened() {
    return Map.copyOf(opened);
  }

  /** Returns whether the files have these versions here. */
  boolean has(Map<String, String> versions) throws IOException {
    for (Map.Entry<String, String> each : versions.entrySet()) {
      if (!DiskFile.versionOf(bytes(each.getKey())).equals(each.getValue())) {
        return false;
      }
    }
    return true;
  }

  /** Checks a machine as {@code hfsm check} does, and gives null if it has errors. */
  @Nullable BoundMachine machine(String path, Problems problems) throws IOException {
    VocabularyFile vocabulary = VocabularyFile.find(folder.file(path).path, problems);
    Recipe recipe = Loader.recipe(path, this, problems);
    return recipe == null
        ? null
        : recipe.knowing(vocabulary, Loader.NO_GAME).check(Loader.NO_GAME, problems);
  }

  /** Reads the scenarios of a file; a machine has none. */
  List<Script> scenarios(String path) throws IOException {
    return ScriptFiles.read(path, this, folder.file(path).path);
  }
}
