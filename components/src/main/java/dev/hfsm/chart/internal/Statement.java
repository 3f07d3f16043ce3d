package dev.hfsm.chart.internal;

import java.util.List;

/** A checked action, or a step of a label. Seconds and payloads are floats. */
public sealed interface Statement {
  /** Returns the expressions directly inside this statement. */
  default List<Expr> operands() {
    return List.of();
  }

  /** The value has the variable's type. */
  record Assign(int variable, Expr value) implements Statement {
    @Override
    public List<Expr> operands() {
      return List.of(value);
    }
  }

  record Call(Invocation invocation) implements Statement {
    @Override
    public List<Expr> operands() {
      return invocation.arguments();
    }
  }

  record SetTrigger(int variable) implements Statement {}

  record Send(int event, Expr payload, Expr delay) implements Statement {
    @Override
    public List<Expr> operands() {
      return List.of(payload, delay);
    }
  }

  record Raise(int event, Expr payload) implements Statement {
    @Override
    public List<Expr> operands() {
      return List.of(payload);
    }
  }

  record Cancel(int event) implements Statement {}

  record Consume() implements Statement {}

  /**
   * A request, a queued push or a designation.
   *
   * @param state {@link ChartSpec#NONE} if it was left out
   * @param label a label of that state, or {@link ChartSpec#NONE}
   */
  record Order(Command command, int state, int label) implements Statement {}

  /** Starts a label of the state that holds this statement. */
  record SwitchLabel(int label) implements Statement {}

  record Wait(Expr seconds) implements Statement {
    @Override
    public List<Expr> operands() {
      return List.of(seconds);
    }
  }

  record WaitUntil(Expr condition) implements Statement {
    @Override
    public List<Expr> operands() {
      return List.of(condition);
    }
  }
}
