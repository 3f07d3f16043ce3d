package dev.hfsm.editor.internal.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hfsm.FileOpener;
import dev.hfsm.editor.internal.HttpProblem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;

/** The folder that an editor may read and write. Every path from the page goes through here. */
final class Folder {
  static final Pattern FILE_NAME = Pattern.compile("(?is)[^.].*\\.(ya?ml|json)");

  final Path root;

  Folder(Path root) throws IOException {
    this.root = root.toRealPath();
  }

  /** Returns the file at a path from the folder, which need not exist, or refuses the request. */
  DiskFile file(String path) throws IOException {
    if (!holds(path)) {
      throw new HttpProblem(
          403, path + " is no .yaml, .yml or .json file inside the folder that is being edited.");
    }
    return new DiskFile(root.resolve(path).normalize(), path);
  }

  /** Returns whether a path names a file for machines that lies inside, wherever its links lead. */
  boolean holds(String path) throws IOException {
    Path file;
    try {
      file = root.resolve(path).normalize();
    } catch (InvalidPathException e) {
      return false;
    }
    if (!file.startsWith(root)
        || !FILE_NAME.matcher(String.valueOf(file.getFileName())).matches()) {
      return false;
    }
    Path there = file;
    while (there != null && !Files.exists(there, LinkOption.NOFOLLOW_LINKS)) {
      there = there.getParent();
    }
    return there != null && Files.exists(there) && there.toRealPath().startsWith(root);
  }

  /** Returns what the page calls a file. */
  String pathOf(Path file) {
    return root.relativize(file).toString().replace(file.getFileSystem().getSeparator(), "/");
  }

  /** Opens files for the loader: the page's unsaved texts, and else those on disk. */
  FileOpener opener(Map<String, String> drafts) {
    return path -> {
      if (!holds(path)) {
        throw new IOException(
            "it is no machine file inside the folder that is being edited. Start 'hfsm edit' on a"
                + " folder that holds both");
      }
      String draft = drafts.get(path);
      byte[] bytes = draft == null ? file(path).bytes() : draft.getBytes(UTF_8);
      return bytes == null ? null : new ByteArrayInputStream(bytes);
    };
  }
}
