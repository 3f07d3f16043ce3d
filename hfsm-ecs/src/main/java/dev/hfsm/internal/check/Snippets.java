package dev.hfsm.internal.check;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.syntax.Parser;
import dev.hfsm.internal.syntax.Syntax;
import dev.hfsm.runtime.internal.Binding;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Checks single actions and expressions as if the root of a built machine held them. Each method
 * gives null after an error. A stubbed name that the machine does not use is not among its
 * bindings.
 */
public final class Snippets {
  private final MachineDef machine;
  private final Symbols symbols;

  /** Takes the definition that the machine was built from, so that all indices agree. */
  public Snippets(MachineDef machine, Binding.@Nullable OfStub stub) {
    this.machine = machine;
    Problems none = new Problems();
    symbols =
        new Symbols(machine, Objects.requireNonNull(Outline.of(machine.root, none)), stub, none);
  }

  public @Nullable Statement action(Text text, Problems problems) {
    return check(text, Parser::action, Actions::check, problems);
  }

  /** Checks an expression; with a type, it must give that. */
  public @Nullable Expr expression(Text text, @Nullable ValueType type, Problems problems) {
    return check(text, Parser::expression, (syntax, scope) -> typed(syntax, type, scope), problems);
  }

  /** Parses an action without looking at its names, for a caller that has commands of its own. */
  public @Nullable Syntax parse(Text text, Problems problems) {
    return check(text, Parser::action, (syntax, scope) -> syntax, problems);
  }

  /** Checks a part of what {@link #parse} gave for the text. */
  public @Nullable Expr expression(
      Text text, Syntax part, @Nullable ValueType type, Problems problems) {
    return check(text, whole -> part, (syntax, scope) -> typed(syntax, type, scope), problems);
  }

  /** Returns the index of the state that an argument of a parsed call names. */
  public @Nullable Integer state(Text text, Syntax.Call call, int position, Problems problems) {
    return check(
        text,
        whole -> call,
        (syntax, scope) -> symbols.outline.index(scope.state(call, position)),
        problems);
  }

  private static Expr typed(Syntax syntax, @Nullable ValueType type, Scope scope) {
    return type == null
        ? Expressions.infer(syntax, ValueType.FLOAT, scope)
        : Expressions.as(type, syntax, scope);
  }

  private <T> @Nullable T check(
      Text text,
      Function<String, Syntax> parser,
      BiFunction<Syntax, Scope, T> checker,
      Problems problems) {
    int before = problems.errorCount();
    T checked =
        new CodeChecker(symbols, machine.root, true, problems)
            .check(machine.source(text), Site.COMMAND, parser, checker);
    return problems.errorCount() > before ? null : checked;
  }
}
