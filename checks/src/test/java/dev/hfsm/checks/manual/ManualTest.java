package dev.hfsm.checks.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import dev.hfsm.checks.Product;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds every Markdown page to the code.
 *
 * <p>A snippet that is quoted from a source file is built and tested there. Other Java is compiled
 * here, as statements or as members of a class. It sees the public API, the page's earlier compiled
 * snippets, {@code world}, {@code hfsm}, {@code entity}, {@code machine}, and the members that a
 * comment before it declares: {@code <!-- given: float[] x; void walk(int e) {} -->}.
 *
 * <p>Other YAML is a machine without errors or warnings, or a scenario that passes. After {@code
 * <!-- wrong -->} it must be neither.
 */
class ManualTest {
  private static final Excerpts JAVA = new Excerpts(".java");
  private static final Excerpts YAML = new Excerpts(".yaml");
  private static final List<JavaClass> API = Product.publicTypes();
  private static final Pattern MEMBER = Pattern.compile("^([A-Z]\\w+)\\.(\\w+)");
  private static final Pattern VERSION =
      Pattern.compile(
          "(?:dev\\.hfsm:hfsm-[\\w-]+:|>hfsm-[\\w-]+</artifactId>\\s*<version>)([\\w.-]+)");

  static Stream<Page> pages() {
    return Product.files(".md").stream()
        .filter(
            file ->
                file.startsWith(Product.ROOT.resolve("docs"))
                    || file.endsWith("README.md")
                    || file.endsWith("CHANGELOG.md"))
        .map(Page::read);
  }

  @ParameterizedTest
  @MethodSource("pages")
  void javaCompiles(Page page) throws IOException {
    assertThat(javaErrors(page)).as("%s", page).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void yamlLoads(Page page, @TempDir Path folder) throws IOException {
    assertThat(yamlProblems(page, folder)).as("%s", page).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void relativeLinksLeadSomewhere(Page page) {
    assertThat(brokenLinks(page)).as("%s", page).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void namedMembersOfTheApiExist(Page page) {
    assertThat(unknownMembers(page)).as("%s", page).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void dependenciesNameThisVersion(Page page) {
    assertThat(VERSION.matcher(page.text()).results().map(version -> version.group(1)))
        .as("%s", page)
        .allMatch(System.getProperty("hfsm.version")::equals);
  }

  @Test
  void theIndexLinksEveryPage() {
    Path index = Product.ROOT.resolve("docs/README.md");
    List<String> others =
        Product.files(".md").stream()
            .filter(file -> file.startsWith(index.getParent()) && !file.equals(index))
            .map(file -> file.getFileName().toString())
            .toList();

    assertThat(Page.read(index).links()).containsAll(others);
  }

  @Test
  void mistakesInAPageAreFound(@TempDir Path folder) throws IOException {
    Page page = Page.read(Path.of("src/test/resources/mistakes.md").toAbsolutePath());

    assertThat(javaErrors(page)).singleElement().asString().contains("line 19", "jumpTo");
    assertThat(yamlProblems(page, folder))
        .satisfiesExactly(
            problem -> assertThat(problem).contains("line 22", "nowhere"),
            problem -> assertThat(problem).contains("line 26", "marked wrong"),
            problem -> assertThat(problem).contains("line 31", "/b"));
    assertThat(brokenLinks(page)).containsExactly("gone.md", "#gone");
    assertThat(unknownMembers(page)).containsExactly("Hfsm.jumpTo");
  }

  private static List<String> javaErrors(Page page) throws IOException {
    return JavaSnippets.errors(
        page.snippets("java").stream().filter(snippet -> !JAVA.has(snippet)).toList());
  }

  private static List<String> yamlProblems(Page page, Path folder) throws IOException {
    List<String> found = new ArrayList<>();
    for (Page.Snippet snippet : page.snippets("yaml", "yml")) {
      List<String> problems = YamlSnippets.problems(page, snippet.code(), folder);
      String place = "line " + snippet.line() + ": ";
      if (snippet.comment().equals("wrong")) {
        if (problems.isEmpty()) {
          found.add(place + "it is marked wrong, but has no problem");
        }
      } else if (!problems.isEmpty() && !YAML.has(snippet)) {
        found.add(place + String.join("\n", problems));
      }
    }
    return found;
  }

  private static List<String> brokenLinks(Page page) {
    return page.links().stream().filter(link -> !leadsSomewhere(page, URI.create(link))).toList();
  }

  private static boolean leadsSomewhere(Page page, URI link) {
    if (link.isAbsolute()) {
      return true;
    }
    Path target =
        link.getPath().isEmpty() ? page.file() : page.file().resolveSibling(link.getPath());
    boolean namesHeading = link.getFragment() != null && target.toString().endsWith(".md");
    return Files.exists(target)
        && (!namesHeading || Page.read(target).anchors().contains(link.getFragment()));
  }

  private static List<String> unknownMembers(Page page) {
    return page.inlineCode().stream()
        .flatMap(code -> MEMBER.matcher(code).results())
        .filter(name -> !isKnown(name.group(1), name.group(2)))
        .map(MatchResult::group)
        .toList();
  }

  /** Types that are not ours, and file names, count as known. */
  private static boolean isKnown(String typeName, String member) {
    List<JavaClass> types = API.stream().filter(it -> it.getSimpleName().equals(typeName)).toList();
    return types.isEmpty()
        || List.of("class", "java").contains(member)
        || API.stream().anyMatch(it -> it.getName().endsWith(typeName + "$" + member))
        || types.stream()
            .flatMap(type -> type.getAllMembers().stream())
            .anyMatch(it -> it.getName().equals(member) && Product.isVisible(it.getModifiers()));
  }
}
