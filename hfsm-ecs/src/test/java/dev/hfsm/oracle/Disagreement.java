package dev.hfsm.oracle;

/** The engine has broken a rule. Shrinking keeps to disagreements of one kind. */
final class Disagreement extends AssertionError {
  private static final long serialVersionUID = 1;

  final String kind;

  /** The run and the step in which it showed. */
  String place = "";

  Disagreement(String kind, String details) {
    this(kind, details, null);
  }

  Disagreement(String kind, String details, Throwable cause) {
    super(kind + ": " + details, cause);
    this.kind = kind;
  }
}
