package dev.hfsm.chart.internal;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How names are compared, and how a misspelt one is mended. */
public final class Names {
  /** Pairs of letters that the search for a nearest name compares, however many names there are. */
  private static final long SEARCH_EFFORT = 4_000_000;

  private Names() {}

  /** Returns the one spelling of accented letters that charts use. */
  public static String normalize(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) >= 0x80) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
      }
    }
    return name;
  }

  /** Returns a sentence that offers the nearest of the known names, or lists the first few. */
  public static String suggest(String wrong, Collection<String> known) {
    String nearest = nearest(wrong, known);
    if (nearest != null) {
      return "Did you mean '" + nearest + "'?";
    }
    if (known.isEmpty()) {
      return "There are none; declare it first.";
    }
    int shown = 12;
    return known.stream()
        .limit(shown)
        .collect(Collectors.joining(", ", "Use one of: ", known.size() > shown ? ", ..." : "."));
  }

  /** Returns the known name that is a likely typing slip away, whatever the letter case. */
  public static @Nullable String nearest(String wrong, Collection<String> known) {
    String typed = wrong.toLowerCase(Locale.ROOT);
    int least = Math.min(2 + typed.length() / 4, 6);
    String nearest = null;
    long effort = 0;
    for (String name : known) {
      if (Math.abs(name.length() - typed.length()) < least) {
        effort += (long) name.length() * typed.length();
        if (effort > SEARCH_EFFORT) {
          break;
        }
        int distance = editDistance(typed, name.toLowerCase(Locale.ROOT));
        if (distance < least) {
          least = distance;
          nearest = name;
        }
      }
    }
    return nearest;
  }

  /** Counts letters added, dropped, replaced, or swapped with their neighbour. */
  public static int editDistance(String a, String b) {
    int[] beforeLast = new int[b.length() + 1];
    int[] last = IntStream.rangeClosed(0, b.length()).toArray();
    int[] line = new int[b.length() + 1];
    for (int i = 1; i <= a.length(); i++) {
      line[0] = i;
      for (int j = 1; j <= b.length(); j++) {
        int replaced = last[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        line[j] = Math.min(replaced, Math.min(last[j], line[j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          line[j] = Math.min(line[j], beforeLast[j - 2] + 1);
        }
      }
      int[] spare = beforeLast;
      beforeLast = last;
      last = line;
      line = spare;
    }
    return last[b.length()];
  }
}
