package dev.hfsm.internal.lint;

import dev.hfsm.chart.internal.Names;
import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.definition.InputLimits;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.TransitionDef;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the states that a variant or a host has added where it likely meant to change one. */
final class Namesakes {
  private final Map<String, List<StateDef>> byName;
  private final Set<StateDef> searched = new HashSet<>();

  Namesakes(List<StateDef> states) {
    byName = states.stream().skip(1).collect(Collectors.groupingBy(each -> each.name.value()));
  }

  /** Returns why an unreachable state is likely there, and the remedy; or null. */
  @Nullable String cause(StateDef state) {
    StateDef parent = state.parent;
    if (parent == null || !takeUp(state)) {
      return null;
    }
    StateDef old = older(state, parent);
    if (old != null) {
      return "it is a new state, and not "
          + remedy(old, state)
          + " If a new state is meant, add a transition to it.";
    }
    String nearest =
        Names.nearest(
            state.name.value(),
            parent.children.values().stream()
                .filter(sibling -> sibling.earlier.size() < state.earlier.size())
                .map(sibling -> sibling.name.value())
                .toList());
    return nearest == null
        ? null
        : "it is a new state, and nothing leads to it. Did you mean to change '"
            + nearest
            + "'? If not, add a transition to it, unless the game's code requests it.";
  }

  /** Warns of the new children that older transitions now lead to, since a sibling's name wins. */
  void check(StateDef parent, Problems problems) {
    parent.any.forEach(transition -> check(transition, parent, problems));
    for (StateDef child : parent.children.values()) {
      child.transitions.forEach(transition -> check(transition, parent, problems));
    }
  }

  private void check(TransitionDef transition, StateDef parent, Problems problems) {
    Code.Source target = transition.target;
    StateDef state = target == null ? null : parent.children.get(target.text().value());
    if (target == null || state == null || !isOlder(transition.place, state) || !takeUp(state)) {
      return;
    }
    StateDef old = older(state, parent);
    if (old != null && target.origin().top.contains(old)) {
      problems
          .in(state)
          .warning(
              state.name.place(),
              "this new state hides "
                  + remedy(old, state)
                  + " As it is, the transition at "
                  + transition.place.file()
                  + ":"
                  + transition.place.line()
                  + " leads here instead. If a new state is meant, rename it.");
    }
  }

  /** Admits each added state once, and no more than can be shown, since a search is slow. */
  private boolean takeUp(StateDef state) {
    return !state.earlier.isEmpty()
        && searched.size() < InputLimits.PROBLEMS
        && searched.add(state);
  }

  /** Returns a state of the same name from an earlier file, if possible one inside the parent. */
  private @Nullable StateDef older(StateDef state, StateDef parent) {
    StateDef found = null;
    for (StateDef other : byName.getOrDefault(state.name.value(), List.of())) {
      if (isOlder(other.name.place(), state)) {
        if (parent.contains(other)) {
          return other;
        }
        found = found == null ? other : found;
      }
    }
    return found;
  }

  /** Returns whether a place is in one of the parent's earlier files, or in a part of one. */
  private static boolean isOlder(Place place, StateDef state) {
    for (Place step = place; step != null; step = step.via()) {
      String file = step.file();
      if (state.earlier.stream().anyMatch(each -> each.file().equals(file))) {
        return true;
      }
    }
    return false;
  }

  private static String remedy(StateDef old, StateDef state) {
    return String.format(
        "%s of %s, because states are merged by their whole path. To change that one, move '%s' into the 'states' of %s.",
        old.path(),
        old.name.place().file(),
        state.name.value(),
        old.parent == null || old.parent.parent == null ? "the machine" : old.parent.path());
  }
}
