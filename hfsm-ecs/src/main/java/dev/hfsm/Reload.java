package dev.hfsm;

import dev.hfsm.runtime.Dropped;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a {@link MachineWatcher} made of a file that was saved. Its text is a report for people.
 *
 * @param file the file that the machine was loaded from, whichever of its parts was saved
 * @param replaced whether the new machine runs; if not, the old one runs on
 * @param problems the file's errors, warnings and notes
 * @param dropped what entities had that the new machine has no place for
 */
public record Reload(Path file, boolean replaced, List<Problem> problems, List<Dropped> dropped) {
  /** Copies the lists. */
  public Reload {
    problems = List.copyOf(problems);
    dropped = List.copyOf(dropped);
  }

  @Override
  public String toString() {
    String outcome =
        replaced
            ? "Reloaded " + file + "."
            : "Not reloaded: " + file + " has errors. The old machine runs on.";
    return Stream.of(List.of(outcome), problems, dropped)
        .flatMap(List::stream)
        .map(Object::toString)
        .collect(Collectors.joining(System.lineSeparator()));
  }
}
