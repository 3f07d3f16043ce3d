package dev.hfsm;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Opens the files of a machine where they are not paths: {@code Game.class::getResourceAsStream},
 * or for libGDX {@code path -> Gdx.files.internal(path).read()}.
 */
@FunctionalInterface
public interface FileOpener {
  /**
   * Opens a file, on the thread that loads. The loader closes the stream, and reports whatever is
   * thrown at the place that names the file.
   *
   * @param path the folder of the first file's name, and then the path from there, joined by {@code
   *     /}
   * @return null if there is no such file
   */
  @Nullable InputStream open(String path) throws IOException;
}
