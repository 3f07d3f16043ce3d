package dev.hfsm.internal.yaml;

import dev.hfsm.internal.definition.InputLimits;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.syntax.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Parses YAML. After an error that leaves nothing to read, there are no documents. */
public final class Yaml {
  static final String NEGATION =
      "YAML takes a leading '!' for a tag, and would drop the negation. Write 'not', or quote the whole condition.";

  private static final Pattern LEADING_BANG = Pattern.compile("(^|[:,\\[-]) *+!(?!=)");
  private static final Pattern TAB_INDENT = Pattern.compile("^ *+\t");

  private Yaml() {}

  /** Returns the documents of a file that are not empty. */
  public static List<Node> read(Path file, Problems problems) {
    String text = Decoder.read(file, problems);
    return text == null ? List.of() : parse(text, file.toString(), problems);
  }

  /** Returns the documents of a text that are not empty. */
  public static List<Node> parse(String whole, String file, Problems problems) {
    String text = Tabs.toSpaces(whole.startsWith("\ufeff") ? whole.substring(1) : whole);
    if (!Decoder.fits(text.length(), file, problems) || !isPrintable(text, file, problems)) {
      return List.of();
    }
    // With a smaller buffer the library copies a long line again and again.
    LoadSettings settings =
        LoadSettings.builder()
            .setBufferSize(text.length() + 2)
            .setCodePointLimit(Integer.MAX_VALUE)
            .build();
    try {
      // The parser's module does not export its shorter way, lowlevel.Parse.
      ParserImpl events = new ParserImpl(settings, new StreamReader(settings, text));
      return new Composer(events, file, problems).documents();
    } catch (Composer.Refused refused) {
      return List.of();
    } catch (MarkedYamlEngineException e) {
      explain(e, text, file, problems);
    } catch (YamlEngineException | NumberFormatException e) {
      problems.error(
          Place.of(file),
          "this is not valid YAML: "
              + Problems.quote(String.valueOf(e.getMessage()))
              + ". Check its directives and escapes.");
    }
    return List.of();
  }

  private static boolean isPrintable(String text, String file, Problems problems) {
    int accents = 0;
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      accents = Words.isMark(text.codePointAt(at)) ? accents + 1 : 0;
      if (accents > InputLimits.ACCENTS) {
        problems.error(
            Decoder.placeAfter(text.substring(0, at), file),
            "one letter has more than the limit of "
                + InputLimits.ACCENTS
                + " accents. Remove them.");
        return false;
      }
      if (!StreamReader.isPrintable(text.codePointAt(at))) {
        problems.error(
            Decoder.placeAfter(text.substring(0, at), file),
            "YAML does not allow the character "
                + Words.describe(text.codePointAt(at))
                + ". Remove it, and save the file as plain text.");
        return false;
      }
    }
    return true;
  }

  private static void explain(
      MarkedYamlEngineException e, String text, String file, Problems problems) {
    Optional<Mark> mark = e.getProblemMark().or(e::getContextMark);
    int line = mark.map(Mark::getLine).orElse(0);
    Place place = Place.of(file).at(line + 1, mark.map(Mark::getColumn).orElse(0) + 1);
    String source = Decoder.lines(text).skip(line).findFirst().orElse("");
    String problem = String.valueOf(e.getProblem()).replaceAll("\\p{Cc}", " ");
    if (TAB_INDENT.matcher(source).find() || problem.contains("TAB")) {
      problems.error(place, "YAML does not allow a tab here. Indent and separate with spaces.");
    } else if (source.startsWith("```")) {
      problems.error(place, "this is the fence of a Markdown code block. Remove the line.");
    } else if (Decoder.lines(text)
        .limit(line + 1L)
        .anyMatch(each -> each.stripLeading().startsWith("//"))) {
      problems.error(
          place,
          "a line here or above starts with '//', which is no comment in YAML or JSON. Start comments with '#'.");
    } else if (Decoder.lines(text)
        .limit(line + 1L)
        .skip(Math.max(line - 1, 0))
        .anyMatch(each -> each.contains("\u00a0"))) {
      problems.error(
          place,
          "this line or the one above holds a no-break space. Replace it with a plain space.");
    } else if (LEADING_BANG.matcher(source).find()) {
      problems.error(place, NEGATION);
    } else if (source.codePoints().anyMatch(Words::isCurlyQuote)) {
      problems.error(place, Words.CURLY_QUOTES);
    } else {
      String context =
          e.getContextMark()
              .filter(start -> start.getLine() != line)
              .map(start -> ", " + e.getContext() + " that starts in line " + (start.getLine() + 1))
              .orElse("");
      problems.error(
          place,
          "this is not valid YAML: "
              + problem
              + context
              + ". Check the indentation and brackets, and quote text that holds ': ' or starts with a sign or a quote.");
    }
  }
}
