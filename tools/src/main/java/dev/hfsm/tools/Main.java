package dev.hfsm.tools;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code hfsm} command. */
@Command(
    name = "hfsm",
    description = "Tests, checks, draws and edits state machines.",
    subcommands = {TestCommand.class, CheckCommand.class, DiagramCommand.class, EditCommand.class},
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = CommandLine.ScopeType.INHERIT,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {"0:Success", "1:Errors in a file, or failed scenarios", "2:Wrong usage"})
public final class Main {
  static final int SUCCESS = 0;
  static final int FAILURE = 1;

  private Main() {}

  /** Runs the command, and exits with its status. */
  public static void main(String[] arguments) {
    // Names may be in any script, and Mermaid and Graphviz read UTF-8 whatever the locale.
    System.exit(
        run(
            new PrintWriter(System.out, true, StandardCharsets.UTF_8),
            new PrintWriter(System.err, true, StandardCharsets.UTF_8),
            arguments));
  }

  static int run(PrintWriter out, PrintWriter err, String... arguments) {
    int status =
        new CommandLine(new Main())
            .registerConverter(Path.class, Main::path)
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments);
    out.flush();
    err.flush();
    return status;
  }

  private static Path path(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new CommandLine.TypeConversionException(
          "'" + text + "' is no path here. For names outside ASCII, set LC_ALL to C.UTF-8.");
    }
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"hfsm " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }
}
