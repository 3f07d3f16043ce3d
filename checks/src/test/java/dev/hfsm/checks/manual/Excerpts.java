package dev.hfsm.checks.manual;

import dev.hfsm.checks.Product;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Tells whether a snippet is quoted from one of the project's own files. */
final class Excerpts {
  private static final Pattern SPACE = Pattern.compile("\\s+");

  private final List<String> sources;

  Excerpts(String fileEnding) {
    this(Product.files(fileEnding));
  }

  Excerpts(List<Path> files) {
    sources = files.stream().map(Page::textOf).map(Excerpts::dense).toList();
  }

  boolean has(Page.Snippet snippet) {
    String code = dense(snippet.code());
    return sources.stream().anyMatch(source -> source.contains(code));
  }

  private static String dense(String code) {
    return SPACE.matcher(code).replaceAll("");
  }
}
