package dev.hfsm.internal.load;

import dev.hfsm.chart.History;
import dev.hfsm.chart.Transition;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Setting;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.definition.TransitionDef;
import dev.hfsm.internal.yaml.Fields;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.internal.yaml.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads lists of transitions, for a {@link StateReader}. */
record TransitionReader(
    MachineDef machine,
    ActionReader actions,
    boolean merging,
    ObjIntConsumer<Node> copies,
    Problems problems) {
  void read(@Nullable Node list, List<TransitionDef> into) {
    List<TransitionDef> first = new ArrayList<>();
    for (Node node : Values.list(list)) {
      Fields fields =
          new Fields(
              node,
              "a transition",
              Keys.TRANSITION,
              "{to: run, when: after(2)} or {to: run, event: hit}",
              ForeignKeys.TRANSITION,
              problems);
      TransitionDef transition = transition(node, fields);
      if (!merging) {
        StateReader.refuseUnmerged("first", "Move the transition itself", fields);
      }
      (merging && Setting.or(fields.bool("first"), false) ? first : into).add(transition);
    }
    into.addAll(0, first);
  }

  private TransitionDef transition(Node node, Fields fields) {
    Text to = target("to", fields);
    Text push = target("push", fields);
    boolean pop = Setting.or(fields.bool("pop"), false);
    long kinds = Stream.of(to != null, push != null, pop).filter(given -> given).count();
    if (kinds > 1 || (kinds == 0 && !fields.isDamaged())) {
      problems.error(
          node.place(),
          "a transition needs exactly one of 'to', 'push' and 'pop: true'. "
              + (kinds == 0
                  ? "Add one. To act on an event and stay, use 'handle', with 'if' for a condition: handle: {hit: {if: hp < 5, then: cry()}}."
                  : "Keep one."));
    }
    Transition.Kind kind =
        to != null || kinds == 0
            ? Transition.Kind.TO
            : push != null ? Transition.Kind.PUSH : Transition.Kind.POP;
    Text target = to != null ? to : push;
    TransitionDef transition =
        new TransitionDef(node.place(), kind, target == null ? null : machine.source(target));
    Text when = fields.text("when");
    if (when != null) {
      transition.when.add(machine.source(when));
    }
    transition.events = events(node, fields);
    transition.actions.addAll(actions.read(fields.get("do")));
    transition.label = fields.name("label");
    transition.history = fields.choice("history", History.class);
    transition.reenter = fields.bool("reenter");
    transition.clear = fields.bool("clear");
    transition.force = fields.bool("force");
    transition.carry = fields.bool("carry");
    transition.every = fields.fixed("every", machine, Values::number);
    transition.comment = fields.string("comment", "");
    transition.damaged = fields.isDamaged();
    return transition;
  }

  private static @Nullable Text target(String key, Fields fields) {
    if (fields.get(key) instanceof Node.Sequence list) {
      fields.refuse(
          list,
          "a transition has one target, not a list. To move several regions, raise(...) an event, and take it with an 'any' in each region.");
      return null;
    }
    return fields.name(key);
  }

  private List<Text> events(Node transition, Fields fields) {
    if (!(fields.get("event") instanceof Node.Sequence list)) {
      Text only = fields.name("event");
      return only == null ? List.of() : List.of(only);
    }
    List<Text> events = Values.texts(list, problems);
    if (list.items().isEmpty()) {
      fields.refuse(list, "the list of events is empty. Name one, or remove 'event'.");
    } else if (events.size() > 1) {
      // Each copy has one event, so the list counts once.
      List<Node.Entry> rest =
          transition.entries().stream()
              .filter(entry -> !entry.key().value().equals("event"))
              .toList();
      copies.accept(new Node.Mapping(rest, false, transition.place()), events.size() - 1);
    }
    return events;
  }
}
