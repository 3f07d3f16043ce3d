package dev.hfsm;

import com.artemis.BaseSystem;
import com.artemis.annotations.SkipWire;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.load.FileWatch;
import dev.hfsm.internal.load.Loader;
import dev.hfsm.internal.load.Recipe;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.world.Engine;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A system that reloads a machine when one of its files is saved, with the bindings that it was
 * built with, and {@linkplain Hfsm#replace replaces} it. It watches each machine of its world that
 * was loaded from a {@link Path}. A file with errors is reported, and the old machine runs on.
 *
 * <p>Add it to the world at normal priority, which is before the machines' frame. One daemon thread
 * looks at the files until the world is disposed; all else happens on the world's thread. A frame
 * without a change allocates nothing.
 */
@SkipWire
public final class MachineWatcher extends BaseSystem {
  private final Consumer<? super Reload> reporter;
  private final FileWatch watch = new FileWatch();

  /** By the name of a machine: its files, with those that a refused reload named. */
  private final Map<String, Set<Path>> files = new HashMap<>();

  private Crowd[] known = {};

  /** Makes one that prints its reports to the standard error stream. */
  public MachineWatcher() {
    this(reload -> System.err.println(reload));
  }

  /** Makes one that reports each reload, and each refusal, on the world's thread. */
  public MachineWatcher(Consumer<? super Reload> reporter) {
    this.reporter = reporter;
  }

  @Override
  protected void initialize() {
    watchNewMachines();
  }

  @Override
  protected void processSystem() {
    watchNewMachines();
    Path changed = watch.nextChange();
    if (changed != null) {
      for (Crowd crowd : known) {
        Path first = Recipe.of(crowd.machine).file();
        if (first != null && filesOf(crowd.machine).contains(changed)) {
          Reload reload = reload(crowd.machine, first);
          crowd.watched.refusedReload = reload.replaced() ? null : reload.toString();
          reporter.accept(reload);
        }
      }
    }
  }

  @Override
  protected void dispose() {
    watch.close();
  }

  private void watchNewMachines() {
    Crowd[] all = Engine.of(world).crowds.all();
    if (!Arrays.equals(all, known)) {
      known = all;
      for (Crowd crowd : all) {
        Recipe.of(crowd.machine).paths().forEach(path -> follow(crowd.machine, path));
      }
    }
  }

  private void follow(Machine machine, Path file) {
    filesOf(machine).add(file);
    watch.add(file);
  }

  private Set<Path> filesOf(Machine machine) {
    return files.computeIfAbsent(machine.name(), name -> new HashSet<>());
  }

  private Reload reload(Machine old, Path file) {
    Problems problems = new Problems();
    Machine next = Loader.reload(old, file, path -> follow(old, path), problems);
    if (next != null && !next.name().equals(old.name())) {
      problems.error(
          Place.of(file.toString()).at(1, 1),
          "the machine's name is now '"
              + next.name()
              + "', but the running one is '"
              + old.name()
              + "'. Change it back, or restart the game.");
    }
    if (next == null || problems.hasErrors()) {
      return new Reload(file, false, problems.list(), List.of());
    }
    filesOf(next).retainAll(Recipe.of(next).paths());
    return new Reload(file, true, problems.list(), world.getSystem(Hfsm.class).replace(next));
  }
}
