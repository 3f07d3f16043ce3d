package dev.hfsm.examples;

import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.hfsm.MachineException;
import dev.hfsm.MachineFile;
import dev.hfsm.editor.DebuggerPlugin;
import dev.hfsm.examples.colony.Colony;
import dev.hfsm.examples.colony.Machines;
import dev.hfsm.examples.crowd.Crowd;
import dev.hfsm.examples.platformer.Platformer;
import dev.hfsm.examples.stage.Game;
import dev.hfsm.examples.stage.Headless;
import dev.hfsm.examples.stage.Picture;
import dev.hfsm.examples.stage.Window;
import dev.hfsm.runtime.Machine;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Starts an example. */
@Command(
    name = "java -jar examples.jar",
    description = "Runs an example in a window, or headless where there is no display.",
    sortOptions = false)
public final class Main implements Callable<Integer> {
  private static final int MAX_THREADS = 256;

  enum Example {
    CROWD(600, "--agents", "--machine", "--threads"),
    PLATFORMER(600),
    COLONY(10_000, "--machine", "--threads");

    private final int headlessFrames;

    @SuppressWarnings("ImmutableEnumChecker") // It comes from List.of.
    private final List<String> options;

    Example(int headlessFrames, String... options) {
      this.headlessFrames = headlessFrames;
      this.options = List.of(options);
    }
  }

  @CommandLine.Parameters(
      arity = "0..1",
      paramLabel = "EXAMPLE",
      description = "crowd (the default), colony or platformer.")
  Example example = Example.CROWD;

  @Option(
      names = "--agents",
      paramLabel = "N",
      description = "Guards in the crowd (default: ${DEFAULT-VALUE}).")
  int agents = 10_000;

  @Option(
      names = "--machine",
      paramLabel = "PATH",
      description = {
        "Runs the guards from a file, which is created if it is missing, or the colony from a folder such as examples/colony.",
        "A file is reloaded when it is saved."
      })
  @Nullable Path machineFile;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description =
          "Threads for the machines of the crowd or the colony (default: ${DEFAULT-VALUE}).")
  int threads = 1;

  @Option(
      names = "--frames",
      paramLabel = "N",
      description = "Ends after N frames (headless: 600, or when the colony's match ends).")
  @Nullable Integer frames;

  @Option(names = "--headless", description = "Opens no window.")
  boolean headless;

  @Option(
      names = "--debug",
      description = "Serves the debugger's page. A headless run then keeps real time until Ctrl+C.")
  boolean debug;

  @Option(
      names = "--png",
      paramLabel = "FILE",
      description = "Draws the last frame (headless: EXAMPLE.png).")
  @Nullable Path png;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  @SuppressWarnings("NullAway.Init") // picocli sets it.
  @Spec
  CommandSpec spec;

  /** Exits with 0, with 1 for a fault in a file, or with 2 for wrong usage. */
  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Main())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> {
              if (!(failure instanceof MachineException || failure instanceof IOException)) {
                throw failure;
              }
              command.getErr().println(failure.getMessage());
              return 1;
            });
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    require(
        agents >= 1 && agents <= Crowd.MAX_GUARDS,
        "--agents takes a number from 1 to " + Crowd.MAX_GUARDS + ".");
    require(frames == null || frames >= 1, "--frames takes a number from 1 up.");
    require(
        threads >= 1 && threads <= MAX_THREADS,
        "--threads takes a number from 1 to " + MAX_THREADS + ".");
    for (String option : List.of("--agents", "--machine", "--threads")) {
      require(
          example.options.contains(option)
              || !spec.commandLine().getParseResult().hasMatchedOption(option),
          "The " + example.name().toLowerCase(Locale.ROOT) + " takes no " + option + ".");
    }
    PrintWriter out = spec.commandLine().getOut();
    boolean windowed = !headless && Desktop.hasDisplay();
    if (windowed && Desktop.needsFirstThread()) {
      return Desktop.restartOnFirstThread(spec.commandLine().getParseResult().originalArgs());
    }
    GdxNativesLoader.load();
    DebuggerPlugin debugger = example == Example.CROWD ? Crowd.debugger() : new DebuggerPlugin();
    try (Game game = newGame(debugger.enabled(debug), out)) {
      Path picture = png;
      if (!(windowed && Window.show(game, frames == null ? Long.MAX_VALUE : frames, out))) {
        if (!headless) {
          out.println("There is no display to use, so this runs headless.");
        }
        if (debug) {
          Headless.runInRealTime(game, frames == null ? Long.MAX_VALUE : frames, debugger::isHeld);
        } else {
          Headless.run(game, frames == null ? example.headlessFrames : frames, out);
        }
        picture = png == null ? Path.of(game.name() + ".png") : png;
      }
      game.report(out);
      if (picture != null) {
        Picture.save(game, picture);
        out.println("Picture: " + picture.toAbsolutePath());
      }
    }
    return 0;
  }

  private Game newGame(DebuggerPlugin debugger, PrintWriter out) throws IOException {
    return switch (example) {
      case PLATFORMER -> new Platformer(debugger);
      case COLONY ->
          new Colony(
              machineFile == null ? Machines.builtIn() : Machines.in(machineFile),
              threads,
              debugger);
      case CROWD ->
          new Crowd(
              agents,
              machineFile == null ? Crowd.builtInMachine() : loadMachine(machineFile, out),
              threads,
              debugger);
    };
  }

  private static Machine loadMachine(Path file, PrintWriter out) throws IOException {
    if (Files.notExists(file)) {
      try {
        Files.writeString(file, Crowd.builtInText(), StandardOpenOption.CREATE_NEW);
      } catch (IOException e) {
        throw new IOException(
            "Cannot create "
                + file
                + ". Give --machine a file in a folder that exists and may be written.",
            e);
      }
      out.println("Wrote the guard's machine to " + file + ".");
    }
    out.println("Save " + file + " to change the running guards.");
    return Crowd.bind(MachineFile.load(file));
  }

  private void require(boolean holds, String message) {
    if (!holds) {
      throw new CommandLine.ParameterException(spec.commandLine(), message);
    }
  }
}
