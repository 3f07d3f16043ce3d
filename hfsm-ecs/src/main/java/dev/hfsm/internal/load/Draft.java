package dev.hfsm.internal.load;

import dev.hfsm.chart.Variable;
import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.internal.check.Outline;
import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.definition.TransitionDef;
import dev.hfsm.internal.definition.VariableDef;
import dev.hfsm.internal.syntax.Words;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** A definition while the builder's calls are applied to it. */
public final class Draft {
  public final MachineDef machine;
  public final Problems problems;

  private final IdentityHashMap<Object, StateDef> states = new IdentityHashMap<>();
  private final IdentityHashMap<Object, TransitionDef> transitions = new IdentityHashMap<>();

  Draft(MachineDef machine, Problems problems) {
    this.machine = machine;
    this.problems = problems;
  }

  /** Notes which state a builder stands for in this draft. */
  public void assign(Object builder, StateDef state) {
    states.put(builder, state);
  }

  public void assign(Object builder, TransitionDef transition) {
    transitions.put(builder, transition);
  }

  public StateDef state(Object builder) {
    return Objects.requireNonNull(states.get(builder));
  }

  public TransitionDef transition(Object builder) {
    return Objects.requireNonNull(transitions.get(builder));
  }

  public Code.Source source(String text) {
    return machine.source(Text.java(text));
  }

  /** Declares a variable, or returns the one of that name and type that the state has. */
  public VariableDef declare(StateDef state, String name, VariableType type) {
    Text text = Text.java(name);
    VariableDef variable =
        state.variables.computeIfAbsent(text.value(), key -> new VariableDef(text, type));
    if (variable.type == type) {
      return variable;
    }
    problems
        .in(state)
        .error(
            Place.JAVA,
            "the variable "
                + Problems.quote(name)
                + " is declared as "
                + Words.of(variable.type)
                + " and as "
                + Words.of(type)
                + ". Rename one of them.");
    return new VariableDef(text, type);
  }

  /** Changes the variable of a handle, or reports that this machine has none. */
  public void change(Variable handle, Consumer<VariableDef> change) {
    StateDef state = machine.root;
    for (String name : handle.statePath().split("/", -1)) {
      state = state == null || name.isEmpty() ? state : state.children.get(name);
    }
    VariableDef variable = state == null ? null : state.variables.get(handle.name());
    if (variable == null || variable.type != handle.type()) {
      problems.error(
          Place.JAVA,
          "the "
              + Words.of(handle.type())
              + " variable "
              + handle
              + " is not in this machine. Declare it first, or use this machine's handle.");
    } else {
      change.accept(variable);
    }
  }

  /** Makes this a machine of another name, in which the handles of the old name still work. */
  public void derive(String name) {
    if (!name.equals(machine.name)) {
      machine.root.machines.add(machine.name);
      machine.name = name;
    }
  }

  /** Gives a state all that the root of another machine has. */
  public void graft(StateDef state, Recipe recipe) {
    MachineDef other = recipe.define(problems);
    StateDef top = other.root;
    Problems here = problems.in(state);
    if (!state.machines.isEmpty()) {
      here.error(
          Place.JAVA,
          "this state already holds the machine "
              + Problems.quote(state.machines.get(0))
              + ". Give each subtree a state of its own.");
      return;
    }
    for (StateDef inner : top.withDescendants()) {
      if (other.forceResetVariables != null && !inner.variables.isEmpty()) {
        inner.resetVariables = other.forceResetVariables;
      }
      if (other.forceResetNested != null && !inner.children.isEmpty()) {
        inner.resetNested = other.forceResetNested;
      }
    }
    other.origin.top = state;
    other.events.forEach(machine.events::putIfAbsent);
    state.machines.add(other.name);
    state.machines.addAll(top.machines);
    top.children.values().forEach(child -> child.parent = state);
    move("state", top.children, state.children, here);
    move("variable", top.variables, state.variables, here);
    move("label", top.labels, state.labels, here);
    append(top.hooks, state.hooks);
    append(top.handlers, state.handlers);
    state.behaviors.addAll(top.behaviors);
    state.any.addAll(top.any);
    state.initial = state.initial == null ? top.initial : state.initial;
    state.select = state.select == null ? top.select : state.select;
    state.comment = state.comment.isEmpty() ? top.comment : state.comment;
  }

  private static <T> void move(
      String what, Map<String, T> from, Map<String, T> to, Problems problems) {
    from.forEach(
        (name, part) -> {
          if (to.putIfAbsent(name, part) != null) {
            problems.error(
                Place.JAVA,
                "the subtree has a "
                    + what
                    + " "
                    + Problems.quote(name)
                    + ", and so has this state. Rename one, or call subtree first to extend it.");
          }
        });
  }

  private static <K> void append(Map<K, StateDef.Block> from, Map<K, StateDef.Block> to) {
    from.forEach(
        (key, block) ->
            to.computeIfAbsent(key, absent -> new StateDef.Block(block.key()))
                .code()
                .addAll(block.code()));
  }

  /** Removes a child, with the transitions and settings that name it or a state inside it. */
  public void remove(StateDef parent, String name) {
    StateDef child = parent.children.get(Names.normalize(name));
    if (child == null) {
      problems
          .in(parent)
          .unknown(Place.JAVA, "child to remove named", name, parent.children.keySet());
      return;
    }
    Outline outline = Outline.of(machine, new Problems());
    if (outline != null) {
      Set<StateDef> gone = new HashSet<>(child.withDescendants());
      for (StateDef state : outline.states) {
        state.transitions.removeIf(each -> gone.contains(outline.find(each.target, state, false)));
        state.any.removeIf(each -> gone.contains(outline.find(each.target, state, true)));
        state.blocks.removeIf(each -> gone.contains(outline.find(each, state, false)));
      }
      parent.initial = outline.find(parent.initial, parent, true) == child ? null : parent.initial;
    }
    parent.children.remove(child.name.value());
  }
}
