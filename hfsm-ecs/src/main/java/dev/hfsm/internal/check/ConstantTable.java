package dev.hfsm.internal.check;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.internal.definition.ConstantDef;
import dev.hfsm.internal.definition.Fixed;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.syntax.Parser;
import dev.hfsm.internal.syntax.Syntax;
import dev.hfsm.internal.syntax.SyntaxError;
import dev.hfsm.internal.syntax.Words;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the constants of a machine's states, outer ones first. */
final class ConstantTable {
  private final Symbols symbols;
  private final Map<ConstantDef, Expr.Constant> values = new HashMap<>();
  private final Set<ConstantDef> started = new HashSet<>();
  private final Set<ConstantDef> finished = new HashSet<>();

  ConstantTable(Symbols symbols) {
    this.symbols = symbols;
  }

  void declare(StateDef state, Problems problems) {
    for (ConstantDef constant : state.constants.values()) {
      Spelling.check("constant", constant.name, problems);
      refuseHiding(constant, state, problems);
      workOut(constant, state, problems);
    }
    for (ConstantDef constant : state.constants.values()) {
      if (constant.original != null) {
        requireKind(constant, evaluate(constant.original, state, problems), problems);
      }
    }
  }

  /** Returns the value that a use of a constant stands for. */
  Expr.Constant read(ConstantDef constant, int offset, Scope scope) {
    constant.read = true;
    if (!finished.contains(constant)) {
      throw scope.fail(
          offset,
          "the constant "
              + Problems.quote(constant.name.value())
              + " is itself worked out from this one. Give one of them a value of its own.");
    }
    Expr.Constant value = values.get(constant);
    if (value == null) {
      throw new Scope.Abandoned();
    }
    return value;
  }

  Map<String, Expr.Constant> of(StateDef state) {
    Map<String, Expr.Constant> own = new LinkedHashMap<>();
    state.constants.forEach((name, constant) -> own.put(name, values.get(constant)));
    return own.isEmpty() ? Map.of() : Collections.unmodifiableMap(own);
  }

  private static void refuseHiding(ConstantDef constant, StateDef state, Problems problems) {
    String name = constant.name.value();
    for (StateDef above = state; above != null; above = above.parent) {
      ConstantDef other = above == state ? null : above.constants.get(name);
      boolean variable = above.variables.containsKey(name);
      if (variable || (other != null && other.declarer.isWithin(constant.declarer))) {
        problems.error(
            constant.name.place(),
            "the constant "
                + Problems.quote(name)
                + (variable ? " has the name of a variable of " : " hides that of ")
                + above.path()
                + (variable
                    ? ". Rename one."
                    : state.machines.isEmpty()
                        ? ". Rename one, or remove this one to share it."
                        : ", and the used file declares none of that name. Check its spelling there."));
        return;
      }
    }
  }

  /**
   * A variant's value may use new constants, which come later, and there may be a long row of them.
   */
  private void workOut(ConstantDef first, StateDef state, Problems problems) {
    Deque<ConstantDef> waiting = new ArrayDeque<>();
    waiting.push(first);
    while (!waiting.isEmpty()) {
      ConstantDef constant = waiting.pop();
      if (started.add(constant)) {
        waiting.push(constant);
        used(constant, state).filter(each -> !started.contains(each)).forEach(waiting::push);
      } else if (!finished.contains(constant)) {
        Expr.Constant value = evaluate(constant, state, problems);
        if (value != null) {
          values.put(constant, value);
        }
        finished.add(constant);
        if (constant.original != null) {
          // If the old value can be had already, a wrong kind causes no errors in those that
          // follow.
          requireKind(constant, evaluate(constant.original, state, new Problems()), problems);
        }
      }
    }
  }

  private Stream<ConstantDef> used(ConstantDef constant, StateDef state) {
    if (!(constant.value instanceof Fixed.Formula formula)) {
      return Stream.empty();
    }
    Scope scope = scope(constant, formula, state, new Problems());
    try {
      return Parser.expression(formula.source().text().value())
          .parts()
          .map(part -> part instanceof Syntax.Name name ? scope.findConstant(name.name()) : null)
          .filter(Objects::nonNull);
    } catch (SyntaxError reportedLater) {
      return Stream.empty();
    }
  }

  private Expr.@Nullable Constant evaluate(
      ConstantDef constant, StateDef state, Problems problems) {
    if (constant.value instanceof Fixed.Literal literal) {
      return Expressions.constant(literal.value(), ValueType.FLOAT);
    } else if (problems.isFull()) {
      return null;
    }
    Scope scope = scope(constant, (Fixed.Formula) constant.value, state, problems);
    try {
      return value(parse(scope), scope);
    } catch (Scope.Abandoned reported) {
      return null;
    }
  }

  private static Syntax parse(Scope scope) {
    String text = scope.source().text().value();
    try {
      return Parser.expression(text);
    } catch (SyntaxError error) {
      throw scope.fail(
          error.offset,
          error.getMessage()
              + (text.contains("'") || text.contains("\"")
                  ? ""
                  : " Text that is not one word needs quotes inside YAML's: \"'like this'\"."));
    }
  }

  private static Expr.Constant value(Syntax syntax, Scope scope) {
    if (syntax instanceof Syntax.Name word && isText(word.name(), scope)) {
      return new Expr.Constant(ValueType.STRING, word.name());
    }
    Expr.Constant value = Constants.fold(Expressions.infer(syntax, ValueType.FLOAT, scope));
    if (value == null || value.value() == null) {
      throw scope.fail(
          syntax.offset(), "a constant is a number, a bool or text. Give it such a value.");
    }
    return value;
  }

  /**
   * The name of a later constant of the same map was hardly meant as text, unless it is its own.
   */
  private static boolean isText(String word, Scope scope) {
    ConstantDef neighbour = scope.holder().constants.get(word);
    return !scope.declares(word)
        && Words.unitRemedy(word) == null
        && (neighbour == null
            || neighbour.declarer != scope.source().origin()
            || (scope.defining() != null && word.equals(scope.defining().name.value())));
  }

  private void requireKind(ConstantDef constant, Expr.@Nullable Constant old, Problems problems) {
    Expr.Constant value = values.get(constant);
    if (old != null && value != null && !kind(old).equals(kind(value))) {
      problems.error(
          constant.name.place(),
          String.format(
              "the constant %s is %s, and must stay so, but this value is %s. %s",
              Problems.quote(constant.name.value()),
              kind(old),
              kind(value),
              value.type() == ValueType.STRING
                  ? "A word that names no constant here is text: check its spelling, or declare it."
                  : "Give it " + kind(old) + ", or choose another name."));
      values.put(constant, old);
    }
  }

  private static String kind(Expr.Constant value) {
    return value.value() instanceof Number
        ? "a number"
        : value.value() instanceof Boolean ? "a bool" : "text";
  }

  private Scope scope(
      ConstantDef constant, Fixed.Formula formula, StateDef state, Problems problems) {
    return new Scope(symbols, state, false, Site.CONSTANT, formula.source(), constant, problems);
  }
}
