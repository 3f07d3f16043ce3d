package dev.hfsm.internal.check;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.syntax.Parser;
import dev.hfsm.internal.syntax.Syntax;
import dev.hfsm.internal.syntax.SyntaxError;
import dev.hfsm.runtime.internal.Binding;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Checks the code of one state, be it text or Java. What has an error is reported and left out.
 *
 * @param amongChildren whether a state reference prefers the holder's children to its siblings
 */
record CodeChecker(Symbols symbols, StateDef holder, boolean amongChildren, Problems problems) {
  @Nullable Expr expression(Code code, ValueType type, Site site) {
    if (code instanceof Code.Java java) {
      return new Expr.Call(type, symbols.use(java));
    }
    return check(
        (Code.Source) code,
        site,
        Parser::expression,
        (syntax, scope) -> Expressions.as(type, syntax, scope));
  }

  List<Statement> actions(List<Code> list, Site site) {
    return list.stream().map(code -> action(code, site)).filter(Objects::nonNull).toList();
  }

  private @Nullable Statement action(Code code, Site site) {
    if (code instanceof Code.Java java) {
      return java.binding() instanceof Binding.OfCondition
          ? new Statement.WaitUntil(new Expr.Call(ValueType.BOOL, symbols.use(java)))
          : new Statement.Call(symbols.use(java));
    }
    return check((Code.Source) code, site, Parser::action, Actions::check);
  }

  List<Invocation> behaviors(List<Code> list) {
    return list.stream().map(this::behavior).filter(Objects::nonNull).toList();
  }

  private @Nullable Invocation behavior(Code code) {
    return code instanceof Code.Java java
        ? symbols.use(java)
        : check((Code.Source) code, Site.ACTION, Parser::expression, GameCalls::behavior);
  }

  @Nullable StateDef state(Code.Source reference) {
    return symbols.outline.resolve(reference, holder, amongChildren, problems);
  }

  <T> @Nullable T check(
      Code.Source source,
      Site site,
      Function<String, Syntax> parser,
      BiFunction<Syntax, Scope, T> checker) {
    if (problems.isFull()) {
      return null;
    }
    Scope scope = new Scope(symbols, holder, amongChildren, site, source, problems);
    try {
      return checker.apply(parse(parser, scope), scope);
    } catch (Scope.Abandoned reported) {
      return null;
    }
  }

  private static Syntax parse(Function<String, Syntax> parser, Scope scope) {
    try {
      return parser.apply(scope.source().text().value());
    } catch (SyntaxError error) {
      throw scope.fail(error.offset, String.valueOf(error.getMessage()));
    }
  }
}
