package dev.hfsm.internal.check;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.definition.Fixed;
import dev.hfsm.internal.definition.InputLimits;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.Word;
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
      return new Expr.Call(type, symbols.bindings.use(java));
    }
    return check(
        (Code.Source) code,
        site,
        Parser::expression,
        (syntax, scope) -> Expressions.as(type, syntax, scope));
  }

  @Nullable Expr weight(Code code) {
    return code instanceof Code.Source source
        ? check(source, Site.QUERY, Parser::expression, Expressions::weight)
        : expression(code, ValueType.FLOAT, Site.QUERY);
  }

  /** Returns a Boolean, Integer, Float or String. */
  @Nullable Object fixed(Fixed value, ValueType type) {
    if (value instanceof Fixed.Literal literal) {
      return literal.value();
    }
    Expr expr =
        check(
            ((Fixed.Formula) value).source(),
            Site.CONSTANT,
            Parser::expression,
            (syntax, scope) -> Expressions.as(type, requireKnown(syntax, type, scope), scope));
    Expr.Constant folded = expr == null ? null : Constants.fold(expr);
    return folded == null ? null : folded.value();
  }

  /** A single word may as well be a misspelt literal. */
  private static Syntax requireKnown(Syntax syntax, ValueType type, Scope scope) {
    if (syntax instanceof Syntax.Name word && !scope.declares(word.name())) {
      String nearest = Names.nearest(word.name(), scope.constantNames());
      boolean bool = type == ValueType.BOOL;
      throw scope.fail(
          syntax.offset(),
          Problems.quote(word.name())
              + (bool ? " is not a bool" : " is not a number")
              + ", and no constant here has that name. "
              + (nearest != null
                  ? "Did you mean '" + nearest + "'?"
                  : bool ? "Write true or false." : "Write one like 3, 0.5 or 1e3."));
    }
    return syntax;
  }

  List<Statement> actions(List<Code> list, Site site) {
    return list.stream().map(code -> action(code, site)).filter(Objects::nonNull).toList();
  }

  private @Nullable Statement action(Code code, Site site) {
    if (code instanceof Code.Java java) {
      return java.binding() instanceof Binding.OfCondition
          ? new Statement.WaitUntil(new Expr.Call(ValueType.BOOL, symbols.bindings.use(java)))
          : new Statement.Call(symbols.bindings.use(java));
    } else if (code instanceof Code.If conditional) {
      return conditional(conditional, site);
    }
    return check((Code.Source) code, site, Parser::action, Actions::check);
  }

  private @Nullable Statement conditional(Code.If code, Site site) {
    if (code.depth() > InputLimits.IF_DEPTH) {
      problems.error(
          code.place(),
          "this 'if' is deeper than the limit of " + InputLimits.IF_DEPTH + " levels. Flatten it.");
      return null;
    }
    Expr condition = expression(code.condition(), ValueType.BOOL, site);
    Site inside = site == Site.LABEL ? Site.LABEL_BRANCH : site;
    List<Statement> then = actions(code.then(), inside);
    List<Statement> otherwise = actions(code.otherwise(), inside);
    return condition == null ? null : new Statement.If(condition, then, otherwise);
  }

  /** Checks a behaviour or a task. */
  @Nullable Invocation invocation(Code code, Word.Kind kind) {
    return code instanceof Code.Java java
        ? symbols.bindings.use(java)
        : check(
            (Code.Source) code,
            Site.ACTION,
            Parser::expression,
            (syntax, scope) -> GameCalls.named(syntax, kind, scope));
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
    Scope scope = new Scope(symbols, holder, amongChildren, site, source, null, problems);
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
