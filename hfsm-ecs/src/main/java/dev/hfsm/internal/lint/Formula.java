package dev.hfsm.internal.lint;

import java.util.List;

/** A condition as far as it can be reasoned about, with its negations pushed to the leaves. */
sealed interface Formula {
  Formula TRUE = new All(List.of());
  Formula FALSE = new Any(List.of());

  record All(List<Formula> parts) implements Formula {}

  record Any(List<Formula> parts) implements Formula {}

  /**
   * Says that a quantity lies in a closed range, or outside it.
   *
   * @param subject the same number for the same quantity; a bool is 0 or 1
   */
  record Fact(int subject, double low, double high, boolean inside) implements Formula {
    boolean contradicts(Fact other) {
      if (subject != other.subject) {
        return false;
      } else if (inside && other.inside) {
        return high < other.low || other.high < low;
      } else if (inside == other.inside) {
        return false;
      }
      return inside ? other.low <= low && high <= other.high : other.contradicts(this);
    }
  }
}
