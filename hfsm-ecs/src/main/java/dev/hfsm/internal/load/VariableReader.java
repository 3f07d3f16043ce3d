package dev.hfsm.internal.load;

import dev.hfsm.chart.VariableType;
import dev.hfsm.internal.definition.Fixed;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Setting;
import dev.hfsm.internal.definition.StateDef;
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

  /** Declares a variable, or replaces those keys of the state's own that are given. */
  static void read(Node.Entry entry, MachineDef machine, StateDef state, Problems problems) {
    Node node = entry.value();
    if (node instanceof Node.Scalar && !node.isNull()) {
      declare(entry.key(), node, state, problems);
      return;
    }
    Fields fields = new Fields(node, "a variable", Keys.VARIABLE, problems);
    VariableDef old = state.variables.get(entry.key().value());
    if (fields.get("type") == null && old == null && !fields.isDamaged()) {
      problems.error(
          entry.key().place(),
          "the variable "
              + Problems.quote(entry.key().value())
              + " has no type. Give it one, such as 'float'.");
    }
    VariableDef variable = declare(entry.key(), fields.get("type"), state, problems);
    if (!variable.damaged) {
      fields.ifGiven(
          "default",
          key -> initial(fields, variable.type, machine, problems),
          to -> variable.initial = to);
    }
    fields.ifGiven(
        "hold", key -> fields.fixed(key, machine, Values::number), to -> variable.hold = to);
    fields.ifGiven(
        "from", fields::name, to -> variable.from = to == null ? null : machine.source(to));
    fields.ifGiven("transient", fields::bool, to -> variable.isTransient = Setting.or(to, false));
    fields.ifGiven("comment", fields::text, to -> variable.comment = to == null ? "" : to.value());
  }

  /** One whose type is wrong is declared without it, so that its uses give no further errors. */
  private static VariableDef declare(
      Text name, @Nullable Node typeNode, StateDef state, Problems problems) {
    VariableType type = typeNode == null ? null : type(typeNode, problems);
    VariableDef variable = state.variables.get(name.value());
    if (variable == null) {
      variable = new VariableDef(name, type == null ? VariableType.TRIGGER : type);
      variable.damaged = type == null;
      state.variables.put(name.value(), variable);
    } else if (type != null && type != variable.type && !variable.damaged) {
      problems.error(
          name.place(),
          String.format(
              "the variable %s has the type %s in %s, and the type must stay. Leave out the type, or choose another name.",
              Problems.quote(name.value()), Words.of(variable.type), variable.name.place().file()));
      return new VariableDef(name, type);
    }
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

  private static @Nullable Fixed initial(
      Fields fields, VariableType type, MachineDef machine, Problems problems) {
    return switch (type) {
      case BOOL -> valueOf(fields.fixed("default", machine, Values::bool));
      case INT -> valueOf(fields.fixed("default", machine, Values::whole));
      case FLOAT -> valueOf(fields.fixed("default", machine, Values::number));
      case STRING -> {
        Text text = fields.text("default");
        yield text == null ? null : new Fixed.Literal(text.value());
      }
      case TRIGGER, ENTITY, OBJECT -> {
        Node node = fields.get("default");
        String only = type == VariableType.TRIGGER ? "false" : "none";
        if (node != null
            && !(node instanceof Node.Scalar scalar && scalar.value().equalsIgnoreCase(only))) {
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

  private static @Nullable Fixed valueOf(@Nullable Setting<Fixed> setting) {
    return setting == null ? null : setting.value();
  }
}
