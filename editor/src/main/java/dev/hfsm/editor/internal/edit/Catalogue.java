package dev.hfsm.editor.internal.edit;

import dev.hfsm.editor.internal.edit.DiskFile.Content;
import dev.hfsm.internal.definition.InputLimits;
import dev.hfsm.internal.load.Location;
import dev.hfsm.internal.load.VocabularyFile;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds a folder's machines and scenarios among its other files, and reads only what has changed.
 */
final class Catalogue {
  private static final int MOST_ENTRIES = 20_000;
  private static final int MOST_CHARACTERS = 32 << 20;
  private static final Set<String> BUILT = Set.of("node_modules", "target", "build");
  private static final Pattern OUR_KEY =
      Pattern.compile(
          "(?m)(^\uFEFF?|[{,]\\s*+|^ ++(?=\"))[\"']?(states|extends|machine)[\"']?[ \\t]*+:");
  private static final Pattern NAMED_FILE =
      Pattern.compile("\\b(?:use|extends)[\"']?\\s*+:\\s*+[\"']?([^\"'\\r\\n,}#]++)");

  private final Folder folder;
  private final @Nullable String first;
  private Map<String, Seen> seen = Map.of();

  /** Once listed, a file stays so while it exists, whatever is written into it. */
  private final Set<String> listed = new HashSet<>();

  /**
   * What is on disk.
   *
   * @param first the file that the command named
   * @param incomplete why some files may be missing
   * @param vocabularies changes with the game's names
   */
  record Listing(
      String folder,
      @Nullable String first,
      List<Content> files,
      @Nullable String incomplete,
      int vocabularies) {}

  private record Seen(
      FileTime time, long size, Content content, boolean isOurs, List<String> names) {}

  Catalogue(Folder folder, @Nullable String first) {
    this.folder = folder;
    this.first = first;
  }

  synchronized void include(String path) {
    listed.add(path);
  }

  /** Lists the files, without the texts of the versions that the page knows. */
  synchronized Listing list(Map<String, String> known) throws IOException {
    Walk walk = new Walk();
    if (first != null && Files.isRegularFile(folder.root.resolve(first))) {
      walk.look(folder.root.resolve(first));
      listed.add(first);
    }
    Files.walkFileTree(folder.root, walk);
    seen = walk.found;
    seen.forEach(
        (path, file) -> {
          if (file.isOurs()) {
            listed.add(path);
            listed.addAll(file.names());
          }
        });
    listed.retainAll(seen.keySet());
    List<Content> files = new ArrayList<>();
    Map<Path, Integer> vocabularies = new HashMap<>();
    for (Map.Entry<String, Seen> each : seen.entrySet()) {
      Content content = each.getValue().content();
      if (listed.contains(each.getKey())) {
        files.add(
            content.version().equals(known.get(content.path())) ? content.withoutText() : content);
        Path file = folder.root.resolve(each.getKey());
        vocabularies.computeIfAbsent(
            file.resolveSibling("."), unused -> GameWords.near(file).hashCode());
      }
    }
    return new Listing(
        String.valueOf(folder.root.getFileName()),
        first,
        files,
        walk.stopped
            ? "The folder is too large to list whole. Start 'hfsm edit' on one further in."
            : null,
        vocabularies.hashCode());
  }

  private Seen read(Path file, BasicFileAttributes attributes) throws IOException {
    Content content = folder.file(folder.pathOf(file)).read();
    String text = content.text();
    // What cannot be read may well be a machine in the wrong encoding, unless it is just large.
    boolean isOurs = text == null ? attributes.size() < 1 << 20 : OUR_KEY.matcher(text).find();
    List<String> names =
        NAMED_FILE
            .matcher(isOurs && text != null ? text : "")
            .results()
            .map(match -> besides(content.path(), match.group(1).strip()))
            .toList();
    return new Seen(attributes.lastModifiedTime(), attributes.size(), content, isOurs, names);
  }

  private static String besides(String file, String written) {
    return new Location.Nowhere(file).resolve(written).name();
  }

  private final class Walk extends SimpleFileVisitor<Path> {
    final Map<String, Seen> found = new TreeMap<>();
    boolean stopped;
    private int entries;
    private long characters;

    @Override
    public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
      String name = String.valueOf(inner.getFileName());
      boolean skipped =
          !inner.equals(folder.root) && (name.startsWith(".") || BUILT.contains(name));
      return skipped ? FileVisitResult.SKIP_SUBTREE : goOn();
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      try {
        look(file);
      } catch (IOException gone) {
        return visitFileFailed(file, gone);
      }
      return goOn();
    }

    /** What has gone meanwhile, or may not be read, is not listed. */
    @Override
    public FileVisitResult visitFileFailed(Path file, IOException cause) {
      return goOn();
    }

    private FileVisitResult goOn() {
      stopped = ++entries > MOST_ENTRIES || characters > MOST_CHARACTERS;
      return stopped ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
    }

    void look(Path file) throws IOException {
      String path = folder.pathOf(file);
      if (VocabularyFile.isOne(file) || !folder.holds(path) || !Files.isRegularFile(file)) {
        return;
      }
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      Seen was = seen.get(path);
      // A file system's clock may be too coarse to tell two quick writes apart.
      boolean same =
          was != null
              && was.time().equals(now.lastModifiedTime())
              && was.size() == now.size()
              && was.time().toInstant().plusSeconds(4).isBefore(Instant.now());
      found.put(path, same ? was : read(file, now));
      characters += Math.min(now.size(), InputLimits.FILE_SIZE);
    }
  }
}
