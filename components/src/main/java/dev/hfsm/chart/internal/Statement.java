package dev.hfsm.chart.internal;

import java.util.List;
import java.util.stream.Stream;

/** A checked action, or a step of a label. Seconds and payloads are floats. */
public sealed interface Statement {
  <R> R accept(Visitor<R> visitor);

  /** Returns the expressions directly inside this statement. */
  default List<Expr> operands() {
    return List.of();
  }

  /** Returns this statement and all inside it, in the order of the text. */
  default Stream<Statement> parts() {
    return Stream.of(this);
  }

  /** The value has the variable's type. */
  record Assign(int variable, Expr value) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Expr> operands() {
      return List.of(value);
    }
  }

  record Call(Invocation invocation) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Expr> operands() {
      return invocation.arguments();
    }
  }

  record SetTrigger(int variable) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Send(int event, Expr payload, Expr delay) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Expr> operands() {
      return List.of(payload, delay);
    }
  }

  record Raise(int event, Expr payload) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Expr> operands() {
      return List.of(payload);
    }
  }

  record Cancel(int event) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Consume() implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code succeed()} or {@code fail()}. */
  record Conclude(boolean success) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * In a label its branches neither wait nor make a request, a queued push or a switch of label.
   */
  record If(Expr condition, List<Statement> then, List<Statement> otherwise) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Expr> operands() {
      return List.of(condition);
    }

    @Override
    public Stream<Statement> parts() {
      return Stream.concat(
          Stream.of(this),
          Stream.concat(then.stream(), otherwise.stream()).flatMap(Statement::parts));
    }
  }

  /**
   * A request, a queued push or a designation.
   *
   * @param state {@link ChartSpec#NONE} if it was left out
   * @param label a label of that state, or {@link ChartSpec#NONE}
   */
  record Order(Command command, int state, int label) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Starts a label of the state that holds this statement. */
  record SwitchLabel(int label) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Wait(Expr seconds) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Expr> operands() {
      return List.of(seconds);
    }
  }

  record WaitUntil(Expr condition) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Expr> operands() {
      return List.of(condition);
    }
  }

  /** Has a method for each kind, so that a new kind does not compile until it is handled. */
  interface Visitor<R> {
    R visit(Assign statement);

    R visit(Call statement);

    R visit(SetTrigger statement);

    R visit(Send statement);

    R visit(Raise statement);

    R visit(Cancel statement);

    R visit(Consume statement);

    R visit(Conclude statement);

    R visit(If statement);

    R visit(Order statement);

    R visit(SwitchLabel statement);

    R visit(Wait statement);

    R visit(WaitUntil statement);
  }
}
