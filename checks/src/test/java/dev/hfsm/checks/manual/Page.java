package dev.hfsm.checks.manual;

import dev.hfsm.checks.Product;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A Markdown file, and the parts of it that can be checked. */
record Page(Path file, String text, Node document) {
  private static final Pattern HTML_LINK = Pattern.compile("\\b(?:src|href)=\"([^\"]+)\"");

  /**
   * A fenced block.
   *
   * @param line that of its opening fence, from 1
   * @param comment the text of the HTML comment right before it, or empty
   */
  record Snippet(int line, String comment, String code) {}

  static Page read(Path file) {
    String text = textOf(file);
    Parser parser = Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();
    return new Page(file, text, parser.parse(text));
  }

  static String textOf(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  List<Snippet> snippets(String... languages) {
    return all(document, FencedCodeBlock.class)
        .filter(block -> List.of(languages).contains(block.getInfo().split(" ", 2)[0]))
        .map(
            block ->
                new Snippet(
                    block.getSourceSpans().get(0).getLineIndex() + 1,
                    block.getPrevious() instanceof HtmlBlock html
                        ? html.getLiteral().replaceAll("<!--|-->", "").strip()
                        : "",
                    block.getLiteral()))
        .toList();
  }

  List<String> inlineCode() {
    return all(document, Code.class).map(Code::getLiteral).toList();
  }

  List<String> links() {
    Stream<String> html =
        Stream.concat(
            all(document, HtmlBlock.class).map(HtmlBlock::getLiteral),
            all(document, HtmlInline.class).map(HtmlInline::getLiteral));
    return Stream.of(
            all(document, Link.class).map(Link::getDestination),
            all(document, Image.class).map(Image::getDestination),
            html.flatMap(tags -> HTML_LINK.matcher(tags).results()).map(link -> link.group(1)))
        .flatMap(each -> each)
        .toList();
  }

  /** Returns the anchors that GitHub gives the headings. */
  Set<String> anchors() {
    Set<String> anchors = new HashSet<>();
    for (Heading heading : all(document, Heading.class).toList()) {
      StringBuilder words = new StringBuilder();
      for (Node part : all(heading, Node.class).toList()) {
        words.append(part instanceof Text plain ? plain.getLiteral() : "");
        words.append(part instanceof Code code ? code.getLiteral() : "");
      }
      String name =
          words
              .toString()
              .toLowerCase(Locale.ROOT)
              .replaceAll("(?U)[^\\w -]", "")
              .replace(' ', '-');
      String anchor = name;
      for (int twin = 1; !anchors.add(anchor); twin++) {
        anchor = name + "-" + twin;
      }
    }
    return anchors;
  }

  private static <T extends Node> Stream<T> all(Node parent, Class<T> type) {
    List<Node> found = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
      found.add(child);
      found.addAll(all(child, Node.class).toList());
    }
    return found.stream().filter(type::isInstance).map(type::cast);
  }

  @Override
  public String toString() {
    return Product.ROOT.relativize(file).toString();
  }
}
