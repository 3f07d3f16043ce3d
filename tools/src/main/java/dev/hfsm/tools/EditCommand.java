package dev.hfsm.tools;

import dev.hfsm.editor.internal.PageServer;
import dev.hfsm.editor.internal.Pages;
import dev.hfsm.editor.internal.edit.EditorServer;
import java.io.IOException;
import java.net.BindException;
import java.net.URI;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "edit",
    description = "Opens a folder of machines and scenarios in the visual editor.")
final class EditCommand extends Subcommand {
  @Option(names = "--port", description = "The port on 127.0.0.1. By default any free one.")
  private int port;

  @Option(names = "--no-browser", description = "Only print the address.")
  private boolean noBrowser;

  @Parameters(
      paramLabel = "PATH",
      description = "A folder, or a file to open in its folder. A missing file is a new machine.")
  private Path file = Path.of("");

  @Override
  public Integer call() throws InterruptedException {
    if (port < 0 || port > 65_535) {
      throw wrongUsage("There is no port " + port + ". Give one from 1 to 65535.");
    }
    try (PageServer server = EditorServer.start(file, port)) {
      if (!Pages.has(EditorServer.PAGE)) {
        err().println(Pages.HOW_TO_BUILD);
        return Main.FAILURE;
      }
      out().println("Editing " + file + " at " + server.address());
      out().println("Press Ctrl+C to stop.");
      if (!noBrowser) {
        browse(server.address());
      }
      Thread.currentThread().join();
      return Main.SUCCESS;
    } catch (BindException e) {
      err().println("Port " + port + " cannot be used: " + e.getMessage() + ". Give another.");
    } catch (IOException e) {
      err().println(e.getMessage());
    }
    return Main.FAILURE;
  }

  /** Asks the system directly: AWT's Desktop needs a full JDK, and fails on many Linux desktops. */
  private void browse(URI address) {
    String system = System.getProperty("os.name");
    String opener =
        system.startsWith("Windows") ? "explorer" : system.startsWith("Mac") ? "open" : "xdg-open";
    try {
      new ProcessBuilder(opener, address.toString())
          .redirectErrorStream(true)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException e) {
      out().println("No browser could be started. Open the address yourself.");
    }
  }
}
