package dev.hfsm.internal.lint;

import dev.hfsm.chart.internal.Names;
import dev.hfsm.internal.definition.Problems;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;

/** Finds slips in the names of built-ins, which pass for the game's code while none is bound. */
final class Misspellings {
  /** Ordinary words that are one edit from a long built-in. */
  private static final Set<String> WORDS =
      Set.of(
          "alter",
          "sine",
          "singe",
          "updated",
          "excited",
          "exiled",
          "ransom",
          "rise",
          "rinse",
          "setsentry",
          "exitstage");

  private Misspellings() {}

  static void check(WrittenCall call, Problems problems) {
    String name = call.name();
    if (call.isBuiltIn() || call.isBound()) {
      return;
    }
    for (String builtIn : call.builtIns()) {
      if (isSlip(name.toLowerCase(Locale.ROOT), builtIn.toLowerCase(Locale.ROOT))) {
        problems.warning(
            call.place(),
            Problems.quote(name)
                + " looks like a misspelt built-in, and would call the game's code. Write '"
                + builtIn
                + "', unless the game binds this name.");
        return;
      }
    }
  }

  /** Another first letter, an added ending, or another letter in a short name makes a new word. */
  private static boolean isSlip(String typed, String builtIn) {
    if (typed.startsWith(builtIn)) {
      String ending = typed.substring(builtIn.length());
      return ending.isEmpty()
          || (builtIn.length() > 4 && ending.length() == 1 && builtIn.endsWith(ending));
    }
    return typed.charAt(0) == builtIn.charAt(0)
        && Math.abs(typed.length() - builtIn.length()) <= 1
        && Names.editDistance(typed, builtIn) == 1
        && (builtIn.length() > 4 ? !WORDS.contains(typed) : hasSameLetters(typed, builtIn));
  }

  private static boolean hasSameLetters(String a, String b) {
    return Arrays.equals(a.chars().sorted().toArray(), b.chars().sorted().toArray());
  }
}
