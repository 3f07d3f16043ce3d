package dev.hfsm.editor.internal.edit;

import static dev.hfsm.editor.internal.HttpProblem.required;

import dev.hfsm.Problem;
import dev.hfsm.editor.internal.HttpProblem;
import dev.hfsm.editor.internal.PageServer;
import dev.hfsm.editor.internal.Routes;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.load.Loader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Serves the editor for one file. */
public final class EditorServer {
  /** The name of the editor's page. */
  public static final String PAGE = "editor.html";

  record Draft(@Nullable String text, @Nullable String version) {}

  record Finding(String severity, int line, List<String> keys, String statePath, String message) {}

  private EditorServer() {}

  /**
   * Starts to serve a file, which need not exist yet.
   *
   * @param port 0 for any free one
   * @throws IOException if the file cannot be read as text, or the port is taken
   */
  public static PageServer start(Path path, int port) throws IOException {
    OpenFile file = new OpenFile(path);
    if (Files.isDirectory(path)) {
      throw new IOException(path + " is a folder. Name a file in it.");
    }
    if (!Files.isDirectory(file.sibling(""))) {
      throw new IOException("There is no folder " + file.sibling("") + ". Make it first.");
    }
    try {
      file.read();
    } catch (HttpProblem unreadable) {
      throw new IOException(unreadable.getMessage(), unreadable);
    }
    Routes routes =
        new Routes()
            .get("file", file::read)
            .get("version", file::version)
            .post(
                "save",
                Draft.class,
                draft ->
                    file.save(required(draft.text(), "text"), required(draft.version(), "version")))
            .post(
                "check", Draft.class, draft -> check(required(draft.text(), "text"), file.name()));
    new Simulator(file).addTo(routes);
    return PageServer.start(port, PAGE, routes);
  }

  private static List<Finding> check(String text, String fileName) {
    Problems problems = new Problems();
    Loader.check(text, fileName, Loader.NO_GAME, problems);
    return problems.list().stream()
        .sorted(Comparator.comparing(Problem::severity))
        .map(
            problem ->
                new Finding(
                    problem.severity().name().toLowerCase(Locale.ROOT),
                    problem.line(),
                    problem.keys(),
                    problem.statePath(),
                    problem.message()))
        .toList();
  }
}
