package dev.hfsm.editor.internal.edit;

import static dev.hfsm.editor.internal.HttpProblem.required;

import dev.hfsm.editor.internal.HttpProblem;
import dev.hfsm.editor.internal.Routes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The requests of the page's Simulate view. There is one run at a time. */
final class Simulator {
  private static final int MOST_FRAMES_AT_ONCE = 600;
  private static final Pattern FILE_NAME =
      Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_. -]{0,200}\\.ya?ml");
  private static final Pattern SCENARIO_KEY = Pattern.compile("^steps:", Pattern.MULTILINE);

  private final Folder folder;
  private @Nullable Simulation current;

  record Start(@Nullable String file, @Nullable Map<String, String> drafts) {}

  record Tick(int run, int frames) {}

  record Cue(int run, @Nullable String command) {}

  record Save(int run, @Nullable String fileName, @Nullable String title, boolean append) {}

  Simulator(Folder folder) {
    this.folder = folder;
  }

  void addTo(Routes routes) {
    routes
        .post("simulation/start", Start.class, this::start)
        .post("simulation/tick", Tick.class, this::tick)
        .post("simulation/command", Cue.class, this::command)
        .post("simulation/save", Save.class, this::save);
  }

  synchronized Simulation.Snapshot start(Start request) throws IOException {
    Drafts drafts = new Drafts(folder, request.drafts());
    current =
        new Simulation(
            current == null ? 1 : current.run + 1, required(request.file(), "file"), drafts);
    return current.snapshot();
  }

  synchronized Simulation.Snapshot tick(Tick request) {
    Simulation simulation = simulation(request.run());
    simulation.tick(Math.min(request.frames(), MOST_FRAMES_AT_ONCE));
    return simulation.snapshot();
  }

  synchronized Simulation.Snapshot command(Cue request) {
    Simulation simulation = simulation(request.run());
    simulation.command(required(request.command(), "command"));
    return simulation.snapshot();
  }

  /**
   * Writes the run beside the machine, and returns the path. It never replaces what a file holds.
   */
  synchronized String save(Save request) throws IOException {
    Simulation simulation = simulation(request.run());
    String name = required(request.fileName(), "fileName");
    if (!FILE_NAME.matcher(name).matches()) {
      throw new HttpProblem(400, "Give a plain file name that ends in .yaml, without a folder.");
    }
    if (!new Drafts(folder, null).has(simulation.versions)) {
      throw new HttpProblem(
          400,
          simulation.file + " on disk is not the machine that ran. Save it first, or restart.");
    }
    Path machine = folder.file(simulation.file).path;
    String title = required(request.title(), "title").strip();
    String scenario =
        simulation.recording.scenario(
            title.isEmpty() ? "a run in the editor" : title, String.valueOf(machine.getFileName()));
    Path path = folder.file(folder.pathOf(machine.resolveSibling(name))).path;
    if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
      Files.writeString(path, scenario, StandardOpenOption.CREATE_NEW);
    } else if (!Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)
        || !SCENARIO_KEY.matcher(Files.readString(path)).find()) {
      throw new HttpProblem(400, name + " exists, and holds no scenarios. Choose another name.");
    } else if (request.append()) {
      Files.writeString(path, "\n---\n" + scenario, StandardOpenOption.APPEND);
    } else {
      throw new HttpProblem(409, name + " exists. Add the run to it, or choose another name.");
    }
    Path here = Path.of("").toAbsolutePath();
    return (path.startsWith(here) ? here.relativize(path) : path).toString();
  }

  private Simulation simulation(int run) {
    if (current == null || current.run != run) {
      throw new HttpProblem(410, "Another window has started a simulation. Restart this one.");
    }
    return current;
  }
}
