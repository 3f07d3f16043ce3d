package dev.hfsm.internal.load;

import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.chart.History;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.Resume;
import dev.hfsm.chart.Selection;
import dev.hfsm.chart.StateType;
import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.definition.Fixed;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Setting;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.syntax.Words;
import dev.hfsm.internal.yaml.Fields;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.internal.yaml.Values;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Merges the keys of one layer, all but its children, into a state or a root. */
final class StateReader {
  private final MachineDef machine;
  private final StateDef state;
  private final Problems problems;
  private final ActionReader actions;
  private final TransitionReader transitions;

  /**
   * Makes the reader.
   *
   * @param merging whether the state has had a layer before
   * @param copies hears how many more transitions one with a list of events stands for
   */
  StateReader(
      MachineDef machine,
      StateDef state,
      boolean merging,
      ObjIntConsumer<Node> copies,
      Problems problems) {
    this.machine = machine;
    this.state = state;
    this.problems = problems;
    actions = new ActionReader(machine, problems);
    transitions = new TransitionReader(machine, actions, merging, copies, problems);
  }

  /** Reports a key that needs something to be merged into. */
  static void refuseUnmerged(String key, String remedy, Fields fields) {
    Node given = fields.get(key);
    if (given != null) {
      fields.refuse(
          given,
          String.format(
              "'%s' changes what comes through 'extends' or 'use', and nothing is merged here. %s, or check the names of the states around it.",
              key, remedy));
    }
  }

  void read(Fields fields) {
    replace(fields);
    replaceByName(fields);
    add(fields);
  }

  private void replace(Fields fields) {
    fields.ifGiven("type", key -> type(fields), to -> state.type = to);
    fields.ifGiven("initial", fields::name, to -> state.initial = source(to));
    fields.ifGiven("select", key -> fields.choice(key, Selection.class), to -> state.select = to);
    fields.ifGiven("history", key -> fields.choice(key, History.class), to -> state.history = to);
    fields.ifGiven("onResume", key -> fields.choice(key, Resume.class), to -> state.onResume = to);
    fields.ifGiven("resetVariables", fields::bool, to -> state.resetVariables = to);
    fields.ifGiven("resetNested", fields::bool, to -> state.resetNested = to);
    fields.ifGiven("fails", fields::bool, to -> state.fails = to);
    fields.ifGiven("weight", fields::text, to -> state.weight = source(to));
    fields.ifGiven("leaveWhen", fields::text, to -> state.leaveWhen = source(to));
    fields.ifGiven("succeedWhen", fields::text, to -> state.succeedWhen = source(to));
    fields.ifGiven("failWhen", fields::text, to -> state.failWhen = source(to));
    fields.ifGiven("task", key -> task(fields), to -> state.task = source(to));
    fields.ifGiven("comment", fields::text, to -> state.comment = to == null ? "" : to.value());
    Node.Entry animation = fields.entry("animation");
    if (animation != null) {
      state.animation =
          new Setting<>(
              animation(animation.value(), state.name.value(), problems),
              animation.value().place());
    }
  }

  private @Nullable Setting<StateType> type(Fields fields) {
    if (fields.get("type") instanceof Node.Scalar type) {
      String remedy = ForeignKeys.TYPES.get(type.value());
      if (remedy != null) {
        fields.refuse(type, Problems.quote(type.value()) + " is not a value of 'type'. " + remedy);
        return null;
      }
    }
    return fields.choice("type", StateType.class);
  }

  private static @Nullable Text task(Fields fields) {
    if (fields.get("task") instanceof Node.Sequence list) {
      fields.refuse(
          list,
          "a state has at most one task. Give each a child of a 'type: sequence' or 'type: parallel'.");
      return null;
    }
    return fields.text("task");
  }

  private void replaceByName(Fields fields) {
    for (Node.Entry entry : entries(fields, "constants", "{speed: 2, reach: speed * 2}")) {
      state.constant(entry.key(), constant(entry), machine.origin);
    }
    for (Node.Entry entry : entries(fields, "variables", "{health: float, ammo: int}")) {
      VariableReader.read(entry, machine, state, problems);
    }
    for (Node.Entry entry : entries(fields, "labels", "{default: [wait(1), fire()]}")) {
      state.labels.put(
          entry.key().value(), new StateDef.Block(entry.key(), actions.read(entry.value())));
    }
  }

  private Fixed constant(Node.Entry entry) {
    if (entry.value() instanceof Node.Scalar value && !value.isNull()) {
      return new Fixed.Formula(machine.source(value.text()));
    }
    problems.error(
        entry.key().place(),
        "the constant "
            + Problems.quote(entry.key().value())
            + " needs one value, which gives its type. Write it like 'speed: 2'.");
    return new Fixed.Literal(0);
  }

  private void add(Fields fields) {
    for (Hook hook : Hook.values()) {
      Node.Entry entry = fields.entry(Words.key(hook));
      if (entry != null) {
        state.hook(hook, entry.key()).addAll(actions.read(entry.value()));
      }
    }
    for (Node.Entry entry : entries(fields, "handle", "{hit: flinch()}")) {
      state.handler(entry.key()).addAll(actions.read(entry.value()));
    }
    state.behaviors.addAll(sources(fields.get("behavior")));
    state.blocks.addAll(sources(fields.names("blocks")));
    state.components.addAll(sources(fields.names("components")));
    state.tags.addAll(Values.texts(fields.names("tags"), problems));
    state.defer.addAll(Values.texts(fields.names("defer"), problems));
    transitions.read(fields.get("transitions"), state.transitions);
    transitions.read(fields.get("any"), state.any);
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

  private List<Node.Entry> entries(Fields fields, String key, String example) {
    return Values.entries(fields.get(key), "'" + key + "'", example, problems);
  }

  private List<Code.Source> sources(@Nullable Node list) {
    return Values.texts(list, problems).stream().map(machine::source).toList();
  }

  private Code.@Nullable Source source(@Nullable Text text) {
    return text == null ? null : machine.source(text);
  }
}
