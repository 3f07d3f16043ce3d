package dev.hfsm.internal.check;

import dev.hfsm.internal.definition.InputLimits;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.syntax.Words;
import org.jspecify.annotations.Nullable;

/** Which names may be declared. */
final class Spelling {
  private Spelling() {}

  /** Reports a name that expressions could not spell, and returns whether it is sound. */
  static boolean check(String what, Text name, Problems problems) {
    String flaw = flaw(what, name.value());
    if (flaw != null) {
      problems.error(name.place(), flaw);
    }
    return flaw == null;
  }

  private static @Nullable String flaw(String what, String name) {
    boolean state = what.equals("state");
    int stray =
        name.codePoints()
            .filter(c -> !Words.isNamePart(c) && !(state && c == '-'))
            .findFirst()
            .orElse(-1);
    if (name.isEmpty()) {
      return "the " + what + " has no name. Give it one.";
    } else if (name.length() > InputLimits.NAME_LENGTH) {
      return tooLong(name);
    } else if (state && stray == '/') {
      return "the state name "
          + Problems.quote(name)
          + " holds '/'. A nested state goes into the 'states' of its parent; a name has letters, digits, '_' and '-'.";
    } else if (stray >= 0) {
      return "the "
          + what
          + " name "
          + Problems.quote(name)
          + " holds "
          + Words.describe(stray)
          + ". Use letters, digits"
          + (state ? ", '_' and '-'." : " and '_'.");
    } else if ((what.equals("variable") || what.equals("constant")) && Words.isReserved(name)) {
      return "an expression would not read "
          + Problems.quote(name)
          + " as a "
          + what
          + ". Choose another name.";
    }
    return null;
  }

  static String tooLong(String name) {
    return "the name "
        + Problems.quote(name)
        + " is longer than the limit of "
        + InputLimits.NAME_LENGTH
        + " characters. Shorten it.";
  }
}
