package dev.hfsm.checks.manual;

import com.sun.source.util.JavacTask;
import com.tngtech.archunit.core.domain.JavaClass;
import dev.hfsm.checks.Product;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles the Java of a page as one source whose lines are the page's. Each snippet opens a class
 * inside the one before, so it sees what came earlier and may declare the same names again.
 */
final class JavaSnippets {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final JavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);
  private static final Pattern HEADER = Pattern.compile("(?m)^(import|package) [\\w .*]+;");
  private static final String GIVEN = "given:";
  private static final String ALWAYS_GIVEN = "World world; Hfsm hfsm; int entity; Machine machine;";
  private static final String IMPORTS =
      Stream.concat(
              Product.publicTypes().stream().map(JavaClass::getPackageName).distinct(),
              Stream.of(
                  "com.artemis",
                  "java.io",
                  "java.nio.file",
                  "java.util",
                  "java.util.function",
                  "java.util.stream"))
          .map(name -> "import " + name + ".*;")
          .collect(Collectors.joining());

  private JavaSnippets() {}

  /** Returns the compiler's errors, each with the page's line. */
  static List<String> errors(List<Page.Snippet> snippets) throws IOException {
    if (snippets.isEmpty()) {
      return List.of();
    }
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    task(source(snippets), found).analyze();
    return errors(found);
  }

  private static String source(List<Page.Snippet> snippets) throws IOException {
    StringBuilder imports = new StringBuilder(IMPORTS);
    StringBuilder body = new StringBuilder();
    for (Page.Snippet snippet : snippets) {
      HEADER
          .matcher(snippet.code())
          .results()
          .filter(line -> line.group(1).equals("import"))
          .forEach(line -> imports.append(line.group()));
      String code = HEADER.matcher(snippet.code()).replaceAll("");
      String given =
          snippet.comment().startsWith(GIVEN)
              ? snippet.comment().substring(GIVEN.length()).replace('\n', ' ')
              : "";
      long linesSoFar = 1 + body.chars().filter(each -> each == '\n').count();
      body.append("\n".repeat((int) (snippet.line() - linesSoFar)));
      body.append("class Line").append(snippet.line()).append(" {").append(given);
      String method = " void snippet() throws Exception {";
      body.append(isStatements(code) ? method + "\n" + code : "\n" + code + method);
    }
    return imports + "class Page {" + ALWAYS_GIVEN + body + "}}".repeat(snippets.size()) + "}";
  }

  private static boolean isStatements(String code) throws IOException {
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    task("class Page { void snippet() {" + code + "}}", found).parse();
    return errors(found).isEmpty();
  }

  private static JavacTask task(String source, DiagnosticCollector<JavaFileObject> found) {
    JavaFileObject file =
        new SimpleJavaFileObject(URI.create("page:///Page.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return source;
          }
        };
    List<String> options = List.of("-proc:none", "-source", "17");
    return (JavacTask) JAVAC.getTask(null, FILES, found, options, null, List.of(file));
  }

  private static List<String> errors(DiagnosticCollector<JavaFileObject> found) {
    return found.getDiagnostics().stream()
        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
        .map(each -> "line " + each.getLineNumber() + ": " + each.getMessage(Locale.ROOT))
        .toList();
  }
}
