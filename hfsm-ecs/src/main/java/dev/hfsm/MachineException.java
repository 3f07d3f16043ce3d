package dev.hfsm;

import dev.hfsm.internal.definition.Problems;
import java.util.List;
import java.util.stream.Collectors;

/** Tells that a machine or a file cannot be used. Its message lists every error. */
public final class MachineException extends RuntimeException {
  private static final long serialVersionUID = 1;

  static {
    Problems.EXCEPTION.open(MachineException::new);
  }

  private final transient List<Problem> problems;

  /** The subject is what has the errors, such as {@code Machine 'guard'}. */
  private MachineException(String subject, List<Problem> problems) {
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
