package dev.hfsm.internal.load;

import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.chart.History;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.Priority;
import dev.hfsm.chart.ProcessType;
import dev.hfsm.chart.Selection;
import dev.hfsm.chart.StateType;
import dev.hfsm.chart.Transition;
import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Setting;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.definition.TransitionDef;
import dev.hfsm.internal.syntax.Words;
import dev.hfsm.internal.yaml.Fields;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.internal.yaml.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a machine file's nodes into a definition. It judges shapes; the checker judges meaning. */
final class MachineReader {
  /** How other state machine libraries name the parts of a transition. */
  private static final Map<String, String> TRANSITION_HABITS =
      Map.of(
          "on",
          "event: %s",
          "after",
          "when: after(%s)",
          "target",
          "to: %s",
          "condition",
          "when: %s",
          "guard",
          "when: %s",
          "if",
          "when: %s",
          "action",
          "do: %s",
          "actions",
          "do: %s");

  private final MachineDef machine;

  private MachineReader(MachineDef machine) {
    this.machine = machine;
  }

  static MachineDef read(Node node, String defaultName, Problems problems) {
    MachineDef machine = new MachineDef(defaultName, node.place());
    if (isNewer(node, problems)) {
      machine.damaged = true;
      return machine;
    }
    Fields fields = new Fields(node, "a machine", Keys.MACHINE, problems);
    Text name = fields.name("name");
    machine.name = name == null ? defaultName : name.value();
    machine.process = Setting.or(fields.choice("process", ProcessType.class), machine.process);
    machine.priority = Setting.or(fields.choice("priority", Priority.class), machine.priority);
    machine.forceResetVariables = fields.bool("forceResetVariables");
    machine.forceResetNested = fields.bool("forceResetNested");
    for (Text event : events(fields.names("events"), problems)) {
      if (machine.events.putIfAbsent(event.value(), event) != null) {
        problems.error(
            event.place(), "duplicate event " + Problems.quote(event.value()) + ". Remove one.");
      }
    }
    new MachineReader(machine).content(machine.root, fields, problems.in(machine.root));
    Node states = fields.get("states");
    machine.damaged = fields.isDamaged() || (states != null && !(states instanceof Node.Mapping));
    return machine;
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

  /** The keys of a newer format would only give errors that mislead. */
  private static boolean isNewer(Node node, Problems problems) {
    List<Node.Entry> entries = node instanceof Node.Mapping mapping ? mapping.entries() : List.of();
    for (Node.Entry entry : entries) {
      Integer format =
          entry.key().value().equals("format") ? Values.whole(entry.value(), problems) : null;
      if (format != null && format > Keys.FORMAT) {
        problems.error(
            entry.value().place(),
            "the file has format "
                + format
                + ", and this version reads format "
                + Keys.FORMAT
                + ". Please upgrade hfsm-ecs.");
        return true;
      } else if (format != null && format < 1) {
        problems.error(
            entry.value().place(),
            "there is no format " + format + ". Write 1, or leave the key out.");
      }
    }
    return false;
  }

  /** Reads the keys that the machine and a state share. */
  private void content(StateDef state, Fields fields, Problems problems) {
    state.comment = fields.string("comment", "");
    state.initial = source(fields.name("initial"));
    state.select = fields.choice("select", Selection.class);
    state.behaviors.addAll(code(fields.get("behavior"), problems));
    for (Node.Entry entry :
        Values.entries(
            fields.get("variables"), "'variables'", "{health: float, ammo: int}", problems)) {
      state.variables.put(entry.key().value(), VariableReader.read(entry, problems));
    }
    for (Hook hook : Hook.values()) {
      Node.Entry entry = fields.entry(Words.key(hook));
      if (entry != null) {
        state.hooks.put(hook, block(entry, problems));
      }
    }
    for (Node.Entry entry :
        Values.entries(fields.get("handle"), "'handle'", "{hit: flinch()}", problems)) {
      state.handlers.put(entry.key().value(), block(entry, problems));
    }
    for (Node.Entry entry :
        Values.entries(
            fields.get("labels"), "'labels'", "{default: [wait(1), fire()]}", problems)) {
      state.labels.put(entry.key().value(), block(entry, problems));
    }
    transitions(fields.get("any"), state.any, problems);
    for (Node.Entry entry :
        Values.entries(fields.get("states"), "'states'", "{idle: {}, run: {}}", problems)) {
      StateDef child = state.child(entry.key());
      state(child, entry.value(), problems.in(child));
    }
  }

  private void state(StateDef state, Node node, Problems problems) {
    Fields fields = new Fields(node, "a state", Keys.STATE, problems);
    state.type = fields.choice("type", StateType.class);
    state.history = fields.choice("history", History.class);
    state.resetVariables = fields.bool("resetVariables");
    state.resetNested = fields.bool("resetNested");
    state.weight = source(fields.text("weight"));
    state.leaveWhen = source(fields.text("leaveWhen"));
    Values.texts(fields.names("blocks"), problems)
        .forEach(name -> state.blocks.add(machine.source(name)));
    Node.Entry animation = fields.entry("animation");
    if (animation != null) {
      state.animation =
          new Setting<>(
              animation(animation.value(), state.name.value(), problems),
              animation.value().place());
    }
    transitions(fields.get("transitions"), state.transitions, problems);
    content(state, fields, problems);
  }

  private static AnimationSettings animation(Node node, String stateName, Problems problems) {
    if (node instanceof Node.Scalar name && !name.isNull()) {
      return new AnimationSettings(name.value());
    }
    Fields fields = new Fields(node, "an animation", Keys.ANIMATION, problems);
    AnimationSettings plain = new AnimationSettings(fields.string("name", stateName));
    return new AnimationSettings(
        plain.name(),
        Setting.or(fields.number("blend"), plain.blend()),
        Setting.or(fields.number("speed"), plain.speed()),
        Setting.or(fields.bool("backwards"), plain.backwards()));
  }

  private void transitions(@Nullable Node list, List<TransitionDef> into, Problems problems) {
    for (Node node : Values.list(list)) {
      into.add(transition(node, problems));
    }
  }

  private TransitionDef transition(Node node, Problems problems) {
    Fields fields =
        new Fields(
            node,
            "a transition",
            Keys.TRANSITION,
            "{to: run, when: after(2)} or {to: run, event: hit}",
            TRANSITION_HABITS,
            problems);
    Text to = fields.name("to");
    Text push = fields.name("push");
    boolean pop = Setting.or(fields.bool("pop"), false);
    long kinds = Stream.of(to != null, push != null, pop).filter(given -> given).count();
    if (kinds > 1 || (kinds == 0 && !fields.isDamaged())) {
      problems.error(
          node.place(),
          "a transition needs exactly one of 'to', 'push' and 'pop: true'. "
              + (kinds == 0 ? "Add one." : "Keep one."));
    }
    Transition.Kind kind =
        to != null || kinds == 0
            ? Transition.Kind.TO
            : push != null ? Transition.Kind.PUSH : Transition.Kind.POP;
    TransitionDef transition =
        new TransitionDef(node.place(), kind, source(to != null ? to : push));
    Text when = fields.text("when");
    if (when != null) {
      transition.when.add(machine.source(when));
    }
    transition.event = fields.name("event");
    transition.actions.addAll(code(fields.get("do"), problems));
    transition.label = fields.name("label");
    transition.history = fields.choice("history", History.class);
    transition.reenter = fields.bool("reenter");
    transition.clear = fields.bool("clear");
    transition.force = fields.bool("force");
    transition.carry = fields.bool("carry");
    transition.every = fields.number("every");
    transition.comment = fields.string("comment", "");
    transition.damaged = fields.isDamaged();
    return transition;
  }

  private StateDef.Block block(Node.Entry entry, Problems problems) {
    return new StateDef.Block(
        entry.key(), code(entry.value().isNull() ? null : entry.value(), problems));
  }

  private List<Code> code(@Nullable Node node, Problems problems) {
    List<Code> code = new ArrayList<>();
    Values.texts(node, problems).forEach(text -> code.add(machine.source(text)));
    return code;
  }

  private Code.@Nullable Source source(@Nullable Text text) {
    return text == null ? null : machine.source(text);
  }
}
