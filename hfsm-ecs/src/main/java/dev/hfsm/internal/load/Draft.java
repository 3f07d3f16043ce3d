package dev.hfsm.internal.load;

import dev.hfsm.chart.Variable;
import dev.hfsm.chart.VariableType;
import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.definition.Fixed;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.definition.TransitionDef;
import dev.hfsm.internal.definition.VariableDef;
import dev.hfsm.internal.syntax.Words;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A definition while the builder's calls are applied to it. */
public final class Draft {
  public final MachineDef machine;
  public final Problems problems;

  private final IdentityHashMap<Object, StateDef> states = new IdentityHashMap<>();
  private final IdentityHashMap<Object, TransitionDef> transitions = new IdentityHashMap<>();
  private final IdentityHashMap<TransitionDef, Object> movers = new IdentityHashMap<>();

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

  public Fixed formula(String text) {
    return new Fixed.Formula(source(text));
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
    machine.absorb(other);
    other.origin.moveInto(machine.origin, state);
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
    state.tags.addAll(top.tags);
    state.components.addAll(top.components);
    state.defer.addAll(top.defer);
    state.adoptConstants(top);
    state.initial = state.initial == null ? top.initial : state.initial;
    state.select = state.select == null ? top.select : state.select;
    state.type = state.type == null ? top.type : state.type;
    state.fails = state.fails == null ? top.fails : state.fails;
    state.succeedWhen = state.succeedWhen == null ? top.succeedWhen : state.succeedWhen;
    state.failWhen = state.failWhen == null ? top.failWhen : state.failWhen;
    state.onResume = state.onResume == null ? top.onResume : state.onResume;
    state.task = state.task == null ? top.task : state.task;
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
  public void remove(StateDef parent, Text name) {
    take(parent, name, null);
  }

  /** Puts an empty state in the place of a child. The transitions to that child stay. */
  public void replace(StateDef parent, Text name) {
    take(parent, name, name);
  }

  private void take(StateDef parent, Text name, @Nullable Text successor) {
    Removal removal = new Removal();
    removal.add(parent, name, successor, problems);
    removal.apply(machine.root);
  }

  /** Moves each child that is a key to just before the sibling that its value names. */
  public static void moveBefore(StateDef parent, Map<StateDef, Text> wishes, Problems problems) {
    Map<StateDef, StateDef> moves = new LinkedHashMap<>();
    wishes.forEach(
        (child, name) -> {
          StateDef next = parent.children.get(name.value());
          if (next == null) {
            problems
                .in(child)
                .unknown(
                    name.place(),
                    "sibling for 'before' named",
                    name.value(),
                    parent.children.keySet());
          } else if (next == child) {
            problems
                .in(child)
                .error(name.place(), "a state cannot come before itself. Name a sibling.");
          } else if (parent.children.get(child.name.value()) == child) {
            moves.put(child, next);
          }
        });
    parent.moveBefore(moves);
  }

  /** Moves a transition before all of its list but those that the same builder has moved. */
  public void moveFirst(List<TransitionDef> list, TransitionDef transition, Object builder) {
    if (movers.put(transition, builder) == null && list.remove(transition)) {
      int index = 0;
      while (index < list.size() && movers.get(list.get(index)) == builder) {
        index++;
      }
      list.add(index, transition);
    }
  }
}
