package dev.hfsm.internal.load;

import dev.hfsm.chart.internal.Names;
import dev.hfsm.internal.definition.InputLimits;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.yaml.Decoder;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.internal.yaml.Size;
import dev.hfsm.internal.yaml.Values;
import dev.hfsm.internal.yaml.Yaml;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the files of one machine. Each is read once, however often it is named, so that a machine
 * beyond the limits is refused before anything is put together.
 */
final class Documents {
  private static final Pattern ABSOLUTE =
      Pattern.compile("[/\\\\]|~[/\\\\]|[A-Za-z][A-Za-z0-9+.-]*:");

  /** The paths that were tried, found or not: a change of any may change the machine. */
  final Set<Path> paths = new LinkedHashSet<>();

  private final Problems all;
  private final Map<Object, Optional<Document>> finished = new HashMap<>();
  private final Set<Object> unfinished = new HashSet<>();
  private Size read = Size.NOTHING;
  private boolean beyondLimit;

  Documents(Problems problems) {
    all = problems;
  }

  /** Gives the one document of a machine file, or null after an error. */
  static @Nullable Node parse(String text, String fileName, Problems problems) {
    int before = problems.errorCount();
    List<Node> documents = Yaml.parse(text, fileName, problems);
    if (documents.isEmpty()) {
      if (problems.errorCount() == before) {
        problems.error(
            Place.of(fileName).at(1, 1),
            "the file is empty. A machine needs at least 'states: {idle: {}}'.");
      }
      return null;
    }
    if (documents.size() > 1) {
      problems.error(
          documents.get(1).place(),
          "a second document starts here. A machine file holds one; remove the '---'.");
    }
    return documents.get(0);
  }

  /**
   * Gives a document with all its parts, or null after an error.
   *
   * @param via where the file was named
   */
  @Nullable Document gather(Location location, Node node, @Nullable Place via) {
    if (!Format.isReadable(node, all.via(via))) {
      return null;
    }
    Object identity = location.identity();
    unfinished.add(identity);
    Size size = Size.of(node);
    read = read.plus(size);
    Map<String, Document> parts = new HashMap<>();
    boolean whole = true;
    for (Node mention : mentions(node)) {
      Text path = Values.text(mention, all.via(via));
      Document part = path == null ? null : part(location, path, via);
      if (path != null && part != null) {
        parts.put(path.value(), part);
        size = size.plus(part.size);
        fits(size, mention.place(), via);
      }
      whole &= part != null;
      if (beyondLimit || all.isFull()) {
        return null;
      }
    }
    unfinished.remove(identity);
    return whole ? new Document(location, node, parts, size) : null;
  }

  private static List<Node> mentions(Node machine) {
    List<Node> mentions = new ArrayList<>();
    addIfGiven(machine.get("extends"), mentions);
    addUses(machine, mentions);
    return mentions;
  }

  private static void addUses(Node state, List<Node> mentions) {
    addIfGiven(state.get("use"), mentions);
    for (Node.Entry child : Layer.children(state)) {
      addUses(child.value(), mentions);
    }
  }

  private static void addIfGiven(@Nullable Node mention, List<Node> mentions) {
    if (mention != null && !mention.isNull()) {
      mentions.add(mention);
    }
  }

  private @Nullable Document part(Location host, Text path, @Nullable Place via) {
    Place at = path.place();
    Place mention = new Place(at.file(), at.line(), at.column(), at.parent(), at.key(), via);
    Location location = resolve(host, path.value(), mention);
    if (location == null) {
      return null;
    }
    if (location instanceof Location.OfPath onDisk) {
      paths.add(onDisk.file());
    }
    Object identity = location.identity();
    if (unfinished.contains(identity)) {
      all.error(
          at,
          "these files form a cycle: "
              + String.join(" -> ", mention.trail())
              + " -> "
              + location.name()
              + ". Move what they share into a file that names none of them.");
      return null;
    }
    Optional<Document> known = finished.get(identity);
    int height = known == null ? 1 : known.map(each -> each.height).orElse(1);
    if (unfinished.size() + height > InputLimits.FILE_CHAIN) {
      beyondLimit = true;
      all.error(
          mention,
          "more than the limit of "
              + InputLimits.FILE_CHAIN
              + " files use or extend each other in a row. Join some of them.");
      return null;
    }
    if (known == null) {
      String text = fits(read, at, via) ? text(location, path.value(), mention) : null;
      Node node = text == null ? null : parse(text, location.name(), all.via(mention));
      known = Optional.ofNullable(node == null ? null : gather(location, node, mention));
      finished.put(identity, known);
    }
    return known.orElse(null);
  }

  private boolean fits(Size size, Place place, @Nullable Place via) {
    String excess = size.excess();
    if (excess != null) {
      beyondLimit = true;
      all.via(via)
          .error(
              place,
              "with its files put together, the machine "
                  + excess
                  + ". Each 'use' is a copy: use fewer, or split the machine.");
    }
    return excess == null;
  }

  private @Nullable Location resolve(Location host, String path, Place mention) {
    String flaw;
    if (ABSOLUTE.matcher(path).lookingAt()) {
      flaw =
          "is absolute, so the machine would not load on another computer. Write it relative to this file, like parts/walk.yaml.";
    } else if (path.contains("\\")) {
      flaw = "has '\\' between its folders. Write " + Problems.quote(path.replace('\\', '/')) + ".";
    } else if (path.isBlank()) {
      flaw = "is empty. Name a machine file, relative to this one.";
    } else if (host instanceof Location.Nowhere) {
      flaw =
          "cannot be followed, because this machine was read from a stream or from text. Load it from a Path, or give MachineFile a FileOpener.";
    } else {
      try {
        return host.resolve(path);
      } catch (InvalidPathException wrong) {
        flaw = "is not valid here: " + wrong.getReason() + ". Rename the file.";
      }
    }
    all.error(mention, "the path " + Problems.quote(path) + " " + flaw);
    return null;
  }

  private @Nullable String text(Location location, String path, Place mention) {
    try (InputStream in = location.open()) {
      if (in != null) {
        return Decoder.read(in, location.name(), all.via(mention));
      }
      all.error(mention, missing(location, path));
    } catch (NoSuchFileException | FileNotFoundException absent) {
      all.error(mention, missing(location, path));
    } catch (IOException | RuntimeException thrown) {
      all.error(mention, unreadable(location, thrown));
    }
    return null;
  }

  static String unreadable(Location location, Exception thrown) {
    return thrown instanceof AccessDeniedException
        ? "the file " + location.name() + " may not be read. Check its permissions."
        : "the file "
            + location.name()
            + " cannot be read: "
            + Objects.requireNonNullElse(thrown.getMessage(), thrown.toString())
            + ". Check its path.";
  }

  private static @Nullable String nearest(String name, List<String> neighbours) {
    // A shared extension would make any two short names look alike.
    List<String> alike =
        neighbours.stream()
            .filter(each -> Names.nearest(stem(name), List.of(stem(each))) != null)
            .toList();
    return neighbours.stream()
        .filter(each -> each.startsWith(name + "."))
        .findFirst()
        .orElse(Names.nearest(name, alike));
  }

  private static String stem(String name) {
    return new Location.Nowhere(name).stem();
  }

  private static String missing(Location location, String path) {
    int slash = path.lastIndexOf('/') + 1;
    String name = path.substring(slash);
    String nearest = nearest(name, location.neighbours());
    return "there is no file "
        + Problems.quote(path)
        + ", which would be "
        + location.name()
        + ". "
        + (nearest == null
            ? "Write the path relative to this file's folder."
            : "Did you mean " + Problems.quote(path.substring(0, slash) + nearest) + "?");
  }
}
