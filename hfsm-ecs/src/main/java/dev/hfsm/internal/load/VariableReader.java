package dev.hfsm.internal.load;

import dev.hfsm.chart.VariableType;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Setting;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.definition.VariableDef;
import dev.hfsm.internal.syntax.Words;
import dev.hfsm.internal.yaml.Fields;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.internal.yaml.Values;
import org.jspecify.annotations.Nullable;

/** Reads a variable: a type alone, or a map. */
final class VariableReader {
  private VariableReader() {}

  /** One whose type is wrong is declared without it, so that its uses give no further errors. */
  static VariableDef read(Node.Entry entry, Problems problems) {
    Node node = entry.value();
    if (node instanceof Node.Scalar && !node.isNull()) {
      return declare(entry.key(), type(node, problems));
    }
    Fields fields = new Fields(node, "a variable", Keys.VARIABLE, problems);
    Node typeNode = fields.get("type");
    if (typeNode == null && !fields.isDamaged()) {
      problems.error(
          entry.key().place(),
          "the variable "
              + Problems.quote(entry.key().value())
              + " has no type. Give it one, such as 'float'.");
    }
    VariableDef variable = declare(entry.key(), typeNode == null ? null : type(typeNode, problems));
    Node initial = fields.get("default");
    if (initial != null && !variable.damaged) {
      variable.initial = initial(initial, variable.type, problems);
    }
    variable.hold = fields.number("hold");
    variable.isTransient = Setting.or(fields.bool("transient"), false);
    variable.comment = fields.string("comment", "");
    return variable;
  }

  private static VariableDef declare(Text name, @Nullable VariableType type) {
    VariableDef variable = new VariableDef(name, type == null ? VariableType.TRIGGER : type);
    variable.damaged = type == null;
    return variable;
  }

  private static @Nullable VariableType type(Node node, Problems problems) {
    if (node instanceof Node.Scalar scalar && Words.isReserved(scalar.value())) {
      problems.error(
          node.place(),
          Problems.quote(scalar.value())
              + " is a value, and a type is expected. Write it like {type: float, default: 1}.");
      return null;
    }
    return Values.choice(node, VariableType.class, "a variable's type", problems);
  }

  private static @Nullable Object initial(Node node, VariableType type, Problems problems) {
    return switch (type) {
      case BOOL -> Values.bool(node, problems);
      case INT -> Values.whole(node, problems);
      case FLOAT -> Values.number(node, problems);
      case STRING -> {
        Text text = Values.text(node, problems);
        yield text == null ? null : text.value();
      }
      case TRIGGER, ENTITY, OBJECT -> {
        String only = type == VariableType.TRIGGER ? "false" : "none";
        if (!(node instanceof Node.Scalar scalar && scalar.value().equalsIgnoreCase(only))) {
          problems.error(
              node.place(),
              "a variable of type "
                  + Words.of(type)
                  + " always starts as "
                  + only
                  + ". Remove 'default'.");
        }
        yield null;
      }
    };
  }
}
