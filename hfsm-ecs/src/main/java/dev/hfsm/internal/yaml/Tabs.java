package dev.hfsm.internal.yaml;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * YAML allows a tab wherever a space separates, and JSON also as indentation, but the parser
 * refuses them. A space takes the place of each, so columns stay. A tab that indents YAML stays an
 * error.
 */
final class Tabs {
  private static final Pattern QUOTED_OR_TAB =
      Pattern.compile("(?m)^[ \t]++(?=[^#\r\n])|\"[^\"\r\n]*+\"|'[^'\r\n]*+'|\t");

  private Tabs() {}

  static String toSpaces(String text) {
    if (text.indexOf('\t') < 0) {
      return text;
    }
    boolean json = text.stripLeading().startsWith("{");
    StringBuilder spaced = new StringBuilder(text);
    for (Matcher match = QUOTED_OR_TAB.matcher(text); match.find(); ) {
      String found = match.group();
      boolean indents = match.start() == 0 || "\r\n".indexOf(text.charAt(match.start() - 1)) >= 0;
      boolean kept = !found.isBlank() || (indents && !json && startsContent(text, match.end()));
      for (int i = match.start(); !kept && i < match.end(); i++) {
        spaced.setCharAt(i, text.charAt(i) == '\t' ? ' ' : text.charAt(i));
      }
    }
    return spaced.toString();
  }

  private static boolean startsContent(String text, int at) {
    return at < text.length() && " \t#\r\n".indexOf(text.charAt(at)) < 0;
  }
}
