package dev.hfsm.internal.load;

import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.yaml.Fields;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.internal.yaml.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads lists of actions, each of which is text or an {@code if}. */
record ActionReader(MachineDef machine, Problems problems) {
  List<Code> read(@Nullable Node list) {
    List<Code> actions = new ArrayList<>();
    for (Node item : Values.list(list == null || list.isNull() ? null : list)) {
      Code action = action(item);
      if (action != null) {
        actions.add(action);
      }
    }
    return actions;
  }

  private @Nullable Code action(Node node) {
    if (Keys.IF.stream().anyMatch(key -> node.get(key) != null)) {
      return conditional(node);
    }
    Text text = Values.text(node, problems);
    return text == null ? null : machine.source(text);
  }

  private @Nullable Code conditional(Node node) {
    Fields fields = new Fields(node, "an 'if'", Keys.IF, "", ForeignKeys.IF, problems);
    Text condition = fields.text("if");
    if (!fields.isDamaged() && (condition == null || fields.entry("then") == null)) {
      problems.error(
          node.place(),
          "an 'if' needs a condition and 'then' in one map. Write it like {if: ammo > 0, then: fire(), else: click()}.");
    }
    List<Code> then = read(fields.get("then"));
    List<Code> otherwise = read(fields.get("else"));
    return condition == null ? null : new Code.If(machine.source(condition), then, otherwise);
  }
}
