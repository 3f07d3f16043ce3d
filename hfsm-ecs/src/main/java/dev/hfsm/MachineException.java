package dev.hfsm;

import java.util.List;
import java.util.stream.Collectors;

/** Tells that a machine or a file cannot be used. Its message lists every error. */
public final class MachineException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Problem> problems;

  /**
   * Makes the exception.
   *
   * @param subject what has the errors, such as {@code Machine 'guard'}
   * @param problems the errors
   */
  public MachineException(String subject, List<Problem> problems) {
    super(
        problems.stream()
            .map(problem -> "\n" + problem)
            .collect(Collectors.joining("", subject + " has " + count(problems.size()) + ":", "")));
    this.problems = List.copyOf(problems);
  }

  private static String count(int errors) {
    return errors == 1 ? "an error" : errors + " errors";
  }

  /** Returns the errors in the order of their places. */
  public List<Problem> problems() {
    return problems;
  }
}
