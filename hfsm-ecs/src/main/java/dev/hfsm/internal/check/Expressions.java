package dev.hfsm.internal.check;

import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.internal.definition.ConstantDef;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.VariableDef;
import dev.hfsm.internal.syntax.Syntax;
import dev.hfsm.internal.syntax.Words;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives parsed expressions their types, and spells out the conversions. */
final class Expressions {
  private static final Map<String, Expr.Operator> OPERATORS =
      Map.of(
          "+",
          Expr.Operator.ADD,
          "-",
          Expr.Operator.SUBTRACT,
          "*",
          Expr.Operator.MULTIPLY,
          "/",
          Expr.Operator.DIVIDE,
          "%",
          Expr.Operator.REMAINDER);
  private static final Map<String, Expr.Relation> RELATIONS =
      Map.of(
          "==",
          Expr.Relation.EQUAL,
          "!=",
          Expr.Relation.NOT_EQUAL,
          "<",
          Expr.Relation.LESS,
          "<=",
          Expr.Relation.LESS_OR_EQUAL,
          ">",
          Expr.Relation.GREATER,
          ">=",
          Expr.Relation.GREATER_OR_EQUAL);

  private Expressions() {}

  /** Checks an expression that must have a type. An int serves as a float. */
  static Expr as(ValueType type, Syntax syntax, Scope scope) {
    Expr expr = infer(syntax, type, scope);
    if (type == ValueType.FLOAT && expr.type() == ValueType.INT) {
      return toFloat(expr);
    }
    if (expr.type() != type) {
      throw scope.fail(
          syntax.offset(),
          describe(type)
              + " is expected here, not "
              + describe(expr.type())
              + ". "
              + remedy(type, expr.type()));
    }
    return expr;
  }

  /** Checks a weight: a number, or a bool that counts as 1 or 0. */
  static Expr weight(Syntax syntax, Scope scope) {
    Expr expr = infer(syntax, ValueType.FLOAT, scope);
    return toFloat(expr.type() == ValueType.BOOL ? expr : requireNumber(expr, syntax, scope));
  }

  /** Checks an expression that must be an int or a float. */
  static Expr number(Syntax syntax, Scope scope) {
    return requireNumber(infer(syntax, ValueType.FLOAT, scope), syntax, scope);
  }

  private static Expr requireNumber(Expr expr, Syntax syntax, Scope scope) {
    if (!isNumber(expr.type())) {
      throw scope.fail(
          syntax.offset(),
          "a number is expected here, not "
              + describe(expr.type())
              + ". "
              + (expr instanceof Expr.Compare
                  ? "Join two comparisons with 'and'."
                  : remedy(ValueType.FLOAT, expr.type())));
    }
    return expr;
  }

  /** Checks an expression of any type. The hint decides for {@code none} and for a stubbed call. */
  static Expr infer(Syntax syntax, ValueType hint, Scope scope) {
    if (syntax instanceof Syntax.Literal literal) {
      return constant(literal.value(), hint);
    } else if (syntax instanceof Syntax.Name name) {
      return read(name, scope);
    } else if (syntax instanceof Syntax.Call call) {
      return Functions.check(call, hint, scope);
    } else if (syntax instanceof Syntax.Unary unary) {
      if (unary.operator().equals("not")) {
        return new Expr.Not(as(ValueType.BOOL, unary.operand(), scope));
      }
      Expr operand = number(unary.operand(), scope);
      return new Expr.Unary(operand.type(), Expr.UnaryOperator.NEGATE, operand);
    } else if (syntax instanceof Syntax.Binary binary) {
      return binary(binary, scope);
    }
    throw scope.fail(syntax.offset(), "an assignment gives no value. To compare, write '=='.");
  }

  static Expr.Constant constant(@Nullable Object value, ValueType hint) {
    if (value == null) {
      return new Expr.Constant(hint == ValueType.OBJECT ? hint : ValueType.ENTITY, null);
    }
    ValueType type =
        value instanceof Boolean
            ? ValueType.BOOL
            : value instanceof Integer
                ? ValueType.INT
                : value instanceof Float ? ValueType.FLOAT : ValueType.STRING;
    return new Expr.Constant(type, value);
  }

  private static Expr read(Syntax.Name name, Scope scope) {
    ConstantDef constant = scope.findConstant(name.name());
    if (constant != null) {
      return scope.symbols().constants.read(constant, name.offset(), scope);
    }
    VariableDef variable = scope.variable(name.name(), name.offset());
    if (scope.site() == Site.CONSTANT) {
      throw scope.fail(
          name.offset(),
          Problems.quote(name.name())
              + " is a variable, and this value is fixed when the machine is built. Use literals and constants, or put text in quotes.");
    }
    if (variable.type == VariableType.TRIGGER && !scope.site().isWhen()) {
      throw scope.fail(
          name.offset(),
          "the trigger '"
              + name.name()
              + "' can be read only in a transition's 'when'. Use a bool here.");
    }
    return new Expr.Read(typeOf(variable.type), scope.symbols().index(variable));
  }

  private static Expr binary(Syntax.Binary binary, Scope scope) {
    List<Syntax> sides = List.of(binary.left(), binary.right());
    String sign = binary.operator();
    if (sign.equals("and") || sign.equals("or")) {
      List<Expr> both = Scope.each(2, side -> as(ValueType.BOOL, sides.get(side), scope));
      return sign.equals("and")
          ? new Expr.And(both.get(0), both.get(1))
          : new Expr.Or(both.get(0), both.get(1));
    }
    Expr.Relation relation = RELATIONS.get(sign);
    if (relation == null) {
      return arithmetic(Objects.requireNonNull(OPERATORS.get(sign)), sides, scope);
    }
    List<Expr> both =
        relation == Expr.Relation.EQUAL || relation == Expr.Relation.NOT_EQUAL
            ? equality(binary, scope)
            : alike(Scope.each(2, side -> number(sides.get(side), scope)), false);
    return new Expr.Compare(relation, both.get(0), both.get(1));
  }

  static Expr arithmetic(Expr.Operator operator, List<Syntax> sides, Scope scope) {
    List<Expr> both =
        alike(
            Scope.each(2, side -> number(sides.get(side), scope)),
            operator == Expr.Operator.DIVIDE);
    return new Expr.Arithmetic(both.get(0).type(), operator, both.get(0), both.get(1));
  }

  private static List<Expr> equality(Syntax.Binary binary, Scope scope) {
    List<Syntax> sides = List.of(binary.left(), binary.right());
    List<Expr> both = Scope.each(2, side -> infer(sides.get(side), ValueType.FLOAT, scope));
    both =
        List.of(
            adapt(both.get(0), both.get(1).type(), scope),
            adapt(both.get(1), both.get(0).type(), scope));
    ValueType left = both.get(0).type();
    ValueType right = both.get(1).type();
    if (isNumber(left) && isNumber(right)) {
      return alike(both, false);
    } else if (left != right) {
      throw scope.fail(
          binary.offset(),
          describe(left)
              + " cannot be compared with "
              + describe(right)
              + ". Give both sides the same type.");
    } else if (left == ValueType.OBJECT
        && both.stream().noneMatch(Expr.Constant.class::isInstance)) {
      throw scope.fail(
          binary.offset(),
          "an object can be compared only with 'none'. Compare two in the game's code.");
    }
    return both;
  }

  /** Lets {@code none} and a stubbed call take the type of what they are compared with. */
  private static Expr adapt(Expr expr, ValueType other, Scope scope) {
    if (expr instanceof Expr.Constant constant && constant.value() == null) {
      return constant(null, other);
    }
    if (other == ValueType.BOOL
        && expr instanceof Expr.Call call
        && scope.bound(call.invocation().word()) == null) {
      return new Expr.Call(other, call.invocation());
    }
    return expr;
  }

  private static List<Expr> alike(List<Expr> numbers, boolean floats) {
    boolean convert = floats || numbers.get(0).type() != numbers.get(1).type();
    return convert ? List.of(toFloat(numbers.get(0)), toFloat(numbers.get(1))) : numbers;
  }

  private static Expr toFloat(Expr number) {
    if (number instanceof Expr.Constant constant && constant.value() instanceof Integer whole) {
      return new Expr.Constant(ValueType.FLOAT, whole.floatValue());
    }
    return number.type() == ValueType.FLOAT ? number : new Expr.Convert(ValueType.FLOAT, number);
  }

  static ValueType typeOf(VariableType type) {
    return type == VariableType.TRIGGER ? ValueType.BOOL : ValueType.valueOf(type.name());
  }

  private static boolean isNumber(ValueType type) {
    return type == ValueType.INT || type == ValueType.FLOAT;
  }

  private static String describe(ValueType type) {
    return switch (type) {
      case BOOL, FLOAT, STRING -> "a " + Words.of(type);
      case INT, ENTITY, OBJECT -> "an " + Words.of(type);
    };
  }

  private static String remedy(ValueType expected, ValueType found) {
    if (expected == ValueType.INT && found == ValueType.FLOAT) {
      return "Cut it to a whole number with int(...).";
    }
    return switch (expected) {
      case BOOL ->
          "Compare it with something, as in 'x "
              + (isNumber(found) ? "> 0" : found == ValueType.STRING ? "== \"a\"" : "!= none")
              + "'.";
      case INT, FLOAT -> "Use a number, or a variable or call that gives one.";
      case STRING -> "Put text in quotes.";
      case ENTITY, OBJECT -> "Use a variable of that type, or 'none'.";
    };
  }
}
