package dev.hfsm.editor.internal.edit;

import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Word;
import dev.hfsm.internal.load.VocabularyFile;
import dev.hfsm.internal.syntax.Words;
import java.nio.file.Path;
import java.util.List;

/** The game's vocabulary, as the page completes it. */
final class GameWords {
  /** One name. A condition and a measure are both of the kind {@code function}. */
  record GameWord(String name, String kind, List<Argument> parameters, String comment) {}

  /** The values are those of its enum, if it is of one. */
  record Argument(String type, List<String> values) {}

  private GameWords() {}

  /**
   * Returns the names for a machine file. What is wrong with their file is the checker's to say.
   */
  static List<GameWord> near(Path file) {
    VocabularyFile vocabulary = VocabularyFile.find(file, new Problems());
    return vocabulary == null
        ? List.of()
        : vocabulary.words().entrySet().stream()
            .map(each -> word(each.getKey(), each.getValue()))
            .toList();
  }

  private static GameWord word(String name, Word word) {
    boolean isFunction = word.kind() == Word.Kind.CONDITION || word.kind() == Word.Kind.MEASURE;
    return new GameWord(
        name,
        isFunction ? "function" : Words.of(word.kind()),
        word.parameters().stream()
            .map(
                each ->
                    new Argument(
                        each.choices().isEmpty() ? Words.of(each.type()) : "choice",
                        each.choices()))
            .toList(),
        word.comment());
  }
}
