package dev.hfsm.editor.internal.edit;

import static dev.hfsm.editor.internal.HttpProblem.required;

import dev.hfsm.editor.internal.PageServer;
import dev.hfsm.editor.internal.Routes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Serves the editor for one folder. */
public final class EditorServer {
  /** The name of the editor's page. */
  public static final String PAGE = "editor.html";

  record Look(@Nullable Map<String, String> known) {}

  record Save(@Nullable String path, @Nullable String text, @Nullable String version) {}

  private EditorServer() {}

  /**
   * Starts to serve a folder, or the folder of a file, which need not exist yet.
   *
   * @param port 0 for any free one
   * @throws IOException if there is no such folder, the file cannot be read as text, or the port is
   *     taken
   */
  public static PageServer start(Path path, int port) throws IOException {
    // A file that is named through a link is edited among the parts that it finds.
    Path given = Files.exists(path) ? path.toRealPath() : path.toAbsolutePath().normalize();
    String first = Files.isDirectory(given) ? null : String.valueOf(given.getFileName());
    if (first != null && !Folder.FILE_NAME.matcher(first).matches()) {
      throw new IOException(
          path
              + " is no folder, and no .yaml, .yml or .json file. Make the folder, or name such a file.");
    }
    Path root = first == null ? given : given.resolveSibling("");
    if (!Files.isDirectory(root)) {
      throw new IOException("There is no folder " + root + ". Make it first.");
    }
    Folder folder = new Folder(root);
    String unreadable = first == null ? null : folder.file(first).read().unreadable();
    if (unreadable != null) {
      throw new IOException(unreadable);
    }
    Catalogue catalogue = new Catalogue(folder, first);
    Checks checks = new Checks(folder);
    Routes routes =
        new Routes()
            .post("files", Look.class, look -> catalogue.list(required(look.known(), "known")))
            .post("save", Save.class, save -> save(folder, catalogue, save))
            .post("check", Checks.Request.class, checks::check)
            .post("test", Checks.Request.class, checks::test);
    new Simulator(folder).addTo(routes);
    PageServer server = PageServer.start(port, PAGE, routes);
    WarmUp.inBackground(server.address());
    return server;
  }

  private static String save(Folder folder, Catalogue catalogue, Save request) throws IOException {
    String path = required(request.path(), "path");
    // No listing may see the file before it knows that the page has it.
    synchronized (catalogue) {
      String version =
          folder
              .file(path)
              .save(required(request.text(), "text"), required(request.version(), "version"));
      catalogue.include(path);
      return version;
    }
  }
}
