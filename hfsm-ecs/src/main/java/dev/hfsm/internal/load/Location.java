package dev.hfsm.internal.load;

import dev.hfsm.FileOpener;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a file lies, and the way to those that it names. */
public sealed interface Location {
  /** Returns what messages call it. */
  String name();

  /** Returns where a relative path, with {@code /} between its folders, leads from this file. */
  Location resolve(String relative);

  /** Opens the file; null or an exception tells that there is none. */
  @Nullable InputStream open() throws IOException;

  /** Returns what is equal for all ways to the same file. */
  default Object identity() {
    return normalize(name());
  }

  /** Returns the names of the files in its folder, if they can be known. */
  default List<String> neighbours() {
    return List.of();
  }

  /** Returns the name without folders and extension. */
  default String stem() {
    String base = name().substring(Math.max(name().lastIndexOf('/'), name().lastIndexOf('\\')) + 1);
    int dot = base.lastIndexOf('.');
    return dot > 0 ? base.substring(0, dot) : base;
  }

  /** Takes out {@code .} and {@code ..} as text, since a jar knows neither. */
  private static String normalize(String path) {
    Deque<String> names = new ArrayDeque<>();
    for (String name : path.split("[/\\\\]", -1)) {
      if (name.equals("..") && !names.isEmpty() && !names.getLast().equals("..")) {
        names.removeLast();
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.add(name);
      }
    }
    return (path.startsWith("/") ? "/" : "") + String.join("/", names);
  }

  /** A file of any file system. */
  record OfPath(Path file, String name) implements Location {
    public OfPath(Path file) {
      this(file, file.toString());
    }

    @Override
    public Location resolve(String relative) {
      Path other = file.resolveSibling(normalize(relative));
      return new OfPath(other, other.normalize().toString());
    }

    @Override
    public InputStream open() throws IOException {
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        throw new IOException(Files.isDirectory(file) ? "it is a folder" : "it is no plain file");
      }
      return Files.newInputStream(file);
    }

    @Override
    public Object identity() {
      try {
        return folder().toRealPath().resolve(String.valueOf(file.getFileName()));
      } catch (IOException missing) {
        return file;
      }
    }

    @Override
    public List<String> neighbours() {
      try (Stream<Path> files = Files.list(folder())) {
        return files.map(each -> String.valueOf(each.getFileName())).sorted().toList();
      } catch (IOException missing) {
        return List.of();
      }
    }

    private Path folder() {
      return file.toAbsolutePath().resolveSibling(".");
    }
  }

  /** A file that the game opens. */
  record OfOpener(String name, FileOpener opener) implements Location {
    @Override
    public Location resolve(String relative) {
      return new OfOpener(normalize(name + "/../" + relative), opener);
    }

    @Override
    public @Nullable InputStream open() throws IOException {
      return opener.open(name);
    }
  }

  /** Text that came without a way to other files. */
  record Nowhere(String name) implements Location {
    @Override
    public Location resolve(String relative) {
      return new Nowhere(normalize(name + "/../" + relative));
    }

    @Override
    public @Nullable InputStream open() {
      return null;
    }
  }
}
