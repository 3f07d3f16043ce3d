package dev.hfsm.internal.load;

import dev.hfsm.internal.check.Outline;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.definition.TransitionDef;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes states away, with the transitions and settings that name them. */
final class Removal {
  private final Set<StateDef> removed = new HashSet<>();
  private final Map<StateDef, Text> replaced = new HashMap<>();

  /** Notes a child to take away. With a name for its successor, that one takes its place. */
  void add(StateDef parent, Text name, @Nullable Text successor, Problems problems) {
    StateDef child = parent.children.get(name.value());
    if (child == null) {
      refuse(parent, name, problems.in(parent));
    } else if (successor == null) {
      removed.add(child);
    } else {
      replaced.put(child, successor);
    }
  }

  private static void refuse(StateDef parent, Text name, Problems problems) {
    if (problems.isFull()) {
      return;
    }
    for (StateDef holder : parent.withDescendants()) {
      if (holder.children.containsKey(name.value())) {
        problems.error(
            name.place(),
            Problems.quote(name.value())
                + " is not a child of this state, but of "
                + holder.path()
                + ". Move 'remove' there.");
        return;
      }
    }
    problems.unknown(name.place(), "child to remove named", name.value(), parent.children.keySet());
  }

  boolean takes(StateDef state) {
    return removed.contains(state) || replaced.containsKey(state);
  }

  /**
   * Takes them away, and returns how many states have gone.
   *
   * @param top a state outside which nothing names them
   */
  int apply(StateDef top) {
    if (removed.isEmpty() && replaced.isEmpty()) {
      return 0;
    }
    Outline outline = Outline.of(top, new Problems());
    Set<StateDef> gone = new HashSet<>();
    Map<StateDef, StateDef> successors = new HashMap<>();
    for (StateDef state : removed) {
      gone.addAll(state.withDescendants());
      if (state.parent != null) {
        state.parent.children.remove(state.name.value());
      }
    }
    replaced.forEach(
        (state, name) -> {
          if (state.parent != null) {
            StateDef successor = state.parent.replaceChild(name);
            state.withDescendants().stream()
                .skip(1)
                .forEach(inner -> successors.put(inner, successor));
          }
        });
    if (outline != null) {
      for (StateDef state : outline.states) {
        for (boolean any : List.of(false, true)) {
          List<TransitionDef> list = any ? state.any : state.transitions;
          list.removeIf(each -> gone.contains(outline.find(each.target, state, any)));
          list.forEach(
              each ->
                  each.within =
                      successors.getOrDefault(outline.find(each.target, state, any), each.within));
        }
        state.blocks.removeIf(each -> gone.contains(outline.find(each, state, false)));
        if (gone.contains(outline.find(state.initial, state, true))) {
          state.initial = null;
        }
      }
    }
    return gone.size() + successors.size();
  }

  /** Drops the transitions into a replaced state whose successor lacks their target. */
  static void settle(StateDef root) {
    boolean loose =
        root.withDescendants().stream()
            .flatMap(state -> Stream.concat(state.transitions.stream(), state.any.stream()))
            .anyMatch(each -> each.within != null);
    Outline outline = loose ? Outline.of(root, new Problems()) : null;
    if (outline != null) {
      for (StateDef state : outline.states) {
        state.transitions.removeIf(each -> isLost(each, outline.find(each.target, state, false)));
        state.any.removeIf(each -> isLost(each, outline.find(each.target, state, true)));
      }
    }
  }

  private static boolean isLost(TransitionDef transition, @Nullable StateDef target) {
    StateDef within = transition.within;
    transition.within = null;
    return within != null && !within.contains(target);
  }
}
