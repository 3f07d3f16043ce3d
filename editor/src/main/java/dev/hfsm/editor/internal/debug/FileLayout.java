package dev.hfsm.editor.internal.debug;

import dev.hfsm.internal.load.Document;
import dev.hfsm.internal.yaml.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a machine's files say about its picture. A file's positions win over those that it builds
 * on.
 */
final class FileLayout {
  /** Two numbers, as text, by the id of a box. */
  final Map<String, List<String>> positions = new HashMap<>();

  /** The file that a state uses, as it is written, by the state's path. */
  final Map<String, String> parts = new HashMap<>();

  /** Takes null for a machine that has no file. */
  FileLayout(@Nullable Document document) {
    if (document != null) {
      readFile(document, "");
    }
  }

  /** The mount is the path of the state that the file's root stands for, and empty for the root. */
  private void readFile(Document file, String mount) {
    follow(file, file.node.get("extends"), mount);
    readState(file, file.node, mount);
    for (Node.Entry entry : entries(file.node.get("layout"))) {
      String id =
          Stream.of(entry.key().value().split(" in "))
              .map(
                  path ->
                      !path.startsWith("/") || mount.isEmpty()
                          ? path
                          : mount + (path.equals("/") ? "" : path))
              .collect(Collectors.joining(" in "));
      List<Node> numbers = entry.value() instanceof Node.Sequence list ? list.items() : List.of();
      positions.put(
          id,
          numbers.stream()
              .map(item -> item instanceof Node.Scalar text ? text.value() : "")
              .toList());
    }
  }

  private void readState(Document file, Node state, String path) {
    if (state.get("use") instanceof Node.Scalar used && !used.isNull()) {
      follow(file, used, path);
      parts.put(path, used.value());
    }
    for (Node.Entry child : entries(state.get("states"))) {
      readState(file, child.value(), path + "/" + child.key().value());
    }
  }

  private void follow(Document file, @Nullable Node name, String mount) {
    Document other = name instanceof Node.Scalar written ? file.parts.get(written.value()) : null;
    if (other != null) {
      readFile(other, mount);
    }
  }

  private static List<Node.Entry> entries(@Nullable Node map) {
    return map == null ? List.of() : map.entries();
  }
}
