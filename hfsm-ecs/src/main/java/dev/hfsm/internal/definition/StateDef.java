package dev.hfsm.internal.definition;

import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.chart.History;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.Resume;
import dev.hfsm.chart.Selection;
import dev.hfsm.chart.StateType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A state, or the root, as it was written. What was left out is null or empty. */
public final class StateDef {
  public final Text name;
  public @Nullable StateDef parent;
  public final Map<String, StateDef> children = new LinkedHashMap<>();
  public final Map<String, VariableDef> variables = new LinkedHashMap<>();
  public final Map<String, ConstantDef> constants = new LinkedHashMap<>();
  public final Map<Hook, Block> hooks = new EnumMap<>(Hook.class);
  public final Map<String, Block> handlers = new LinkedHashMap<>();
  public final Map<String, Block> labels = new LinkedHashMap<>();
  public final List<Code> behaviors = new ArrayList<>();
  public final List<TransitionDef> transitions = new ArrayList<>();
  public final List<TransitionDef> any = new ArrayList<>();
  public final List<Code.Source> blocks = new ArrayList<>();
  public final List<Text> tags = new ArrayList<>();
  public final List<Code> components = new ArrayList<>();
  public final List<Text> defer = new ArrayList<>();

  /** The maps in files that gave it keys, in the order in which they were merged. */
  public final List<Place> places = new ArrayList<>();

  /**
   * The places that its parent had before the file that added it. Empty unless it was merged in.
   */
  public List<Place> earlier = List.of();

  /** The names of other machines whose root this state stands for. */
  public final List<String> machines = new ArrayList<>();

  public Code.@Nullable Source initial;
  public @Nullable Setting<StateType> type;
  public @Nullable Setting<History> history;
  public @Nullable Setting<Boolean> resetVariables;
  public @Nullable Setting<Boolean> resetNested;
  public @Nullable Setting<AnimationSettings> animation;
  public @Nullable Setting<Selection> select;
  public @Nullable Code weight;
  public @Nullable Code leaveWhen;
  public @Nullable Setting<Boolean> fails;
  public @Nullable Code succeedWhen;
  public @Nullable Code failWhen;
  public @Nullable Setting<Resume> onResume;
  public @Nullable Code task;
  public String comment = "";

  private int constantsWritten;

  StateDef(Text name, @Nullable StateDef parent) {
    this.name = name;
    this.parent = parent;
  }

  /** Returns the child of a name, which is added if there is none. */
  public StateDef child(Text name) {
    return children.computeIfAbsent(name.value(), key -> new StateDef(name, this));
  }

  /** Puts an empty child in the place of the one of that name. */
  public StateDef replaceChild(Text name) {
    StateDef child = new StateDef(name, this);
    children.put(name.value(), child);
    return child;
  }

  /** Moves each child that is a key, in turn, to just before the child that is its value. */
  public void moveBefore(Map<StateDef, StateDef> moves) {
    if (moves.isEmpty()) {
      return;
    }
    List<StateDef> order = new ArrayList<>(children.values());
    moves.forEach(
        (child, next) -> {
          order.remove(child);
          order.add(order.indexOf(next), child);
        });
    children.clear();
    order.forEach(child -> children.put(child.name.value(), child));
  }

  /** Declares a constant, or gives the one of that name another value. */
  public void constant(Text name, Fixed value, Origin writer) {
    constants.put(
        name.value(),
        new ConstantDef(name, value, writer, constants.get(name.value()), constantsWritten++));
  }

  /** Takes over the constants of a subtree's root. Its own values replace those. */
  public void adoptConstants(StateDef top) {
    List<ConstantDef> own = List.copyOf(constants.values());
    constants.clear();
    constants.putAll(top.constants);
    constantsWritten = top.constantsWritten;
    own.forEach(each -> constant(each.name, each.value, each.declarer));
  }

  /** Returns the actions of a hook, to add to. */
  public List<Code> hook(Hook hook, Text key) {
    return hooks.computeIfAbsent(hook, absent -> new Block(key)).code();
  }

  /** Returns the actions that handle an event, to add to. */
  public List<Code> handler(Text event) {
    return handlers.computeIfAbsent(event.value(), absent -> new Block(event)).code();
  }

  /** Returns whether the other state is this one or lies within it. */
  public boolean contains(@Nullable StateDef other) {
    StateDef state = other;
    while (state != null && state != this) {
      state = state.parent;
    }
    return state != null;
  }

  public StateType declaredType() {
    return Setting.or(type, StateType.NORMAL);
  }

  public String path() {
    Deque<String> names = new ArrayDeque<>();
    for (StateDef state = this; state.parent != null; state = state.parent) {
      names.push(state.name.value());
    }
    return "/" + String.join("/", names);
  }

  /** Returns this state and its descendants in document order, however deep they lie. */
  public List<StateDef> withDescendants() {
    List<StateDef> all = new ArrayList<>();
    Deque<StateDef> waiting = new ArrayDeque<>(List.of(this));
    while (!waiting.isEmpty()) {
      StateDef state = waiting.pop();
      all.add(state);
      List<StateDef> below = new ArrayList<>(state.children.values());
      Collections.reverse(below);
      below.forEach(waiting::push);
    }
    return all;
  }

  /** The actions of a hook or handler, or the steps of a label, under the key that names them. */
  public record Block(Text key, List<Code> code) {
    public Block(Text key) {
      this(key, new ArrayList<>());
    }
  }
}
