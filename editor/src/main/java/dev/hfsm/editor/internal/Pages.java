package dev.hfsm.editor.internal;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Pattern;

/** The built pages, which are in the jar only if it was made with {@code -Peditor}. */
public final class Pages {
  /** What to tell someone whose jar has no pages. */
  public static final String HOW_TO_BUILD =
      "This build has no web pages. Install Node.js 20.19 or later, and build again with:"
          + " mvn -Peditor -DskipTests package";

  private static final String FOLDER = "/dev/hfsm/editor/pages/";
  private static final Pattern NAME = Pattern.compile("(assets/)?[\\w-]+\\.[a-z0-9]+");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "svg", "image/svg+xml",
          "woff2", "font/woff2");

  private Pages() {}

  /** Returns whether a page, such as {@code editor.html}, was built. */
  public static boolean has(String page) {
    return Pages.class.getResource(FOLDER + page) != null;
  }

  static byte[] read(String name) throws IOException {
    if (NAME.matcher(name).matches()) {
      try (InputStream in = Pages.class.getResourceAsStream(FOLDER + name)) {
        if (in != null) {
          return in.readAllBytes();
        }
      }
    }
    throw new HttpProblem(404, "There is no such page.");
  }

  static String contentType(String name) {
    return TYPES.getOrDefault(
        name.substring(name.lastIndexOf('.') + 1), "text/plain; charset=utf-8");
  }
}
