package dev.hfsm.internal.load;

import dev.hfsm.chart.VariableType;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Origin;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Setting;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.definition.Word;
import dev.hfsm.internal.syntax.Words;
import dev.hfsm.internal.yaml.Fields;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.internal.yaml.Values;
import dev.hfsm.internal.yaml.Yaml;
import dev.hfsm.runtime.Parameter;
import dev.hfsm.runtime.internal.Binding;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names of a game's vocabulary, as the file has them through which the tools know them. */
public record VocabularyFile(Path path, SortedMap<String, Word> words) {
  public static final String NAME = "hfsm-vocabulary.yaml";

  private static final int FORMAT = 1;
  private static final List<String> SECTIONS =
      Stream.concat(
              Stream.of("vocabulary"), Stream.of(Word.Kind.values()).map(VocabularyFile::section))
          .toList();

  public static boolean isOne(Path file) {
    return NAME.equals(String.valueOf(file.getFileName()));
  }

  /**
   * Reads the nearest one beside or above a file, or gives null if there is none or it has errors.
   */
  public static @Nullable VocabularyFile find(Path file, Problems problems) {
    for (Path folder = file.toAbsolutePath().normalize().getParent();
        folder != null;
        folder = folder.getParent()) {
      if (Files.isRegularFile(folder.resolve(NAME))) {
        return read(folder.resolve(NAME), problems);
      }
    }
    return null;
  }

  private static @Nullable VocabularyFile read(Path path, Problems problems) {
    int before = problems.errorCount();
    List<Node> documents = Yaml.read(path, problems);
    SortedMap<String, Word> words = new TreeMap<>();
    Node format = documents.size() == 1 ? documents.get(0).get("vocabulary") : null;
    Integer number = format == null ? null : Values.whole(format, problems);
    if (number != null && number == FORMAT) {
      readSections(
          new Fields(documents.get(0), "a vocabulary", SECTIONS, problems), words, problems);
    } else if (problems.errorCount() == before) {
      problems.error(
          format == null ? Place.of(path.toString()).at(1, 1) : format.place(),
          "this is not one document with 'vocabulary: "
              + FORMAT
              + "'. Write it again with this version's Vocabulary.write, or delete it.");
    }
    return problems.errorCount() > before
        ? null
        : new VocabularyFile(path, Collections.unmodifiableSortedMap(words));
  }

  private static void readSections(Fields sections, Map<String, Word> words, Problems problems) {
    for (Word.Kind kind : Word.Kind.values()) {
      String key = section(kind);
      for (Node.Entry entry : Values.entries(sections.get(key), "'" + key + "'", problems)) {
        Word earlier = words.put(entry.key().value(), word(kind, entry, problems));
        if (earlier != null) {
          problems.error(
              entry.key().place(),
              Problems.quote(entry.key().value())
                  + " is also "
                  + earlier.kind().phrase
                  + ". Rename one.");
        }
      }
    }
  }

  private static Word word(Word.Kind kind, Node.Entry entry, Problems problems) {
    List<String> keys =
        switch (kind) {
          case ACTION, CONDITION -> List.of("parameters", "batch", "comment");
          case MEASURE, BEHAVIOR, TASK -> List.of("parameters", "comment");
          case FIELD -> List.of("type", "comment");
          case COMPONENT -> List.of("comment");
        };
    Fields fields = new Fields(entry.value(), kind.phrase, keys, problems);
    Setting<VariableType> type = fields.choice("type", VariableType.class);
    if (kind == Word.Kind.FIELD
        && !fields.isDamaged()
        && (type == null || !Word.FIELD_TYPES.contains(type.value()))) {
      problems.error(entry.key().place(), "a field needs a type. Give it bool, int or float.");
    }
    return new Word(
        kind,
        Values.list(fields.get("parameters")).stream()
            .map(each -> argument(each, problems))
            .toList(),
        Setting.or(fields.bool("batch"), false),
        type == null ? null : type.value(),
        fields.string("comment", ""));
  }

  private static Word.Argument argument(Node node, Problems problems) {
    if (node instanceof Node.Sequence choices) {
      return new Word.Argument(
          Parameter.STRING, Values.texts(choices, problems).stream().map(Text::value).toList());
    }
    Parameter type = Values.choice(node, Parameter.class, "a parameter's type", problems);
    return new Word.Argument(type == null ? Parameter.FLOAT : type);
  }

  /** Makes these names, and no others, known to a machine that runs without its game. */
  void declareIn(MachineDef machine, Binding.OfStub stub) {
    machine.vocabulary = path.toString();
    words.forEach((name, word) -> machine.origin.bindings.put(name, new Origin.Bound(stub, word)));
  }

  /** Returns the file's text, which is the same for the same words. */
  public String text() {
    StringBuilder text =
        new StringBuilder(
                "# The game's names, for hfsm check, test and edit. Vocabulary.write replaces this file.\n")
            .append("vocabulary: " + FORMAT + "\n");
    for (Word.Kind kind : Word.Kind.values()) {
      String lines =
          words.entrySet().stream()
              .filter(each -> each.getValue().kind() == kind)
              .map(each -> "  " + scalar(each.getKey()) + ": " + details(each.getValue()) + "\n")
              .collect(Collectors.joining());
      text.append(lines.isEmpty() ? "" : section(kind) + ":\n" + lines);
    }
    return text.toString();
  }

  private static String details(Word word) {
    List<String> details = new ArrayList<>();
    if (!word.parameters().isEmpty()) {
      details.add("parameters: " + list(word.parameters().stream().map(VocabularyFile::parameter)));
    }
    if (word.batch()) {
      details.add("batch: true");
    }
    if (word.type() != null) {
      details.add("type: " + Words.of(word.type()));
    }
    if (!word.comment().isEmpty()) {
      details.add("comment: " + scalar(word.comment()));
    }
    return "{" + String.join(", ", details) + "}";
  }

  private static String parameter(Word.Argument argument) {
    return argument.choices().isEmpty()
        ? Words.of(argument.type())
        : list(argument.choices().stream().map(VocabularyFile::scalar));
  }

  private static String list(Stream<String> items) {
    return items.collect(Collectors.joining(", ", "[", "]"));
  }

  private static String scalar(String text) {
    if (text.matches("(?i)(?!null$)[a-z_][a-z0-9_.]*")) {
      return text;
    }
    return text.codePoints()
        .mapToObj(
            c ->
                c == '"' || c == '\\'
                    ? "\\" + (char) c
                    : c == ' ' || Words.isNamePart(c) || (c > ' ' && c < 0x7f)
                        ? Character.toString(c)
                        : String.format(Locale.ROOT, c > 0xffff ? "\\U%08x" : "\\u%04x", c))
        .collect(Collectors.joining("", "\"", "\""));
  }

  private static String section(Word.Kind kind) {
    return Words.of(kind) + "s";
  }
}
