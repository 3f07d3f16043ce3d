package dev.hfsm.internal.load;

import dev.hfsm.chart.Priority;
import dev.hfsm.chart.ProcessType;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Setting;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.yaml.Fields;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.internal.yaml.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the keys that only a machine has. Readers judge shapes; the checker judges meaning. */
final class MachineReader {
  private MachineReader() {}

  /** Merges them into a machine, and returns all keys of the file. */
  static Fields read(Node node, MachineDef machine, Problems problems) {
    Fields fields = new Fields(node, "a machine", Keys.MACHINE, "", ForeignKeys.MACHINE, problems);
    Text name = fields.name("name");
    machine.name = name == null ? machine.name : name.value();
    machine.process = Setting.or(fields.choice("process", ProcessType.class), machine.process);
    machine.priority = Setting.or(fields.choice("priority", Priority.class), machine.priority);
    fields.ifGiven("forceResetVariables", fields::bool, to -> machine.forceResetVariables = to);
    fields.ifGiven("forceResetNested", fields::bool, to -> machine.forceResetNested = to);
    Set<String> own = new HashSet<>();
    for (Text event : events(fields.names("events"), problems)) {
      machine.events.putIfAbsent(event.value(), event);
      if (!own.add(event.value())) {
        problems.error(
            event.place(), "duplicate event " + Problems.quote(event.value()) + ". Remove one.");
      }
    }
    Node states = fields.get("states");
    machine.damaged |= fields.isDamaged() || (states != null && !(states instanceof Node.Mapping));
    return fields;
  }

  /** The keys of a map still count as events, lest each use of them be an error too. */
  private static List<Text> events(@Nullable Node list, Problems problems) {
    List<Text> names = new ArrayList<>();
    for (Node item : Values.list(list)) {
      if (item instanceof Node.Mapping mapping) {
        problems.error(
            item.place(),
            "'events' is a list of names, and payloads are not declared. Write it like [hit, noise], and read an event's number with payload().");
        mapping.entries().forEach(entry -> names.add(entry.key()));
      } else {
        Text name = Values.text(item, problems);
        if (name != null) {
          names.add(name);
        }
      }
    }
    return names;
  }
}
