package dev.hfsm.internal.definition;

import dev.hfsm.chart.History;
import dev.hfsm.chart.Transition;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A transition as it was written. What was left out is null or empty. */
public final class TransitionDef {
  public final Place place;
  public final Transition.Kind kind;
  public final Code.@Nullable Source target;

  /** All of these must hold. */
  public final List<Code> when = new ArrayList<>();

  public final List<Code> actions = new ArrayList<>();

  /** The events as they were written. The checker sees a transition for each, with its event. */
  public List<Text> events = List.of();

  public @Nullable Text event;

  /** The transition that it was split from, unless it has the first event of the list. */
  public @Nullable TransitionDef twin;

  /** The state that has replaced one around its target. It stays if that has the target too. */
  public @Nullable StateDef within;

  public @Nullable Text label;
  public @Nullable Setting<History> history;
  public @Nullable Setting<Boolean> reenter;
  public @Nullable Setting<Boolean> clear;
  public @Nullable Setting<Boolean> force;
  public @Nullable Setting<Boolean> carry;
  public @Nullable Setting<Fixed> every;
  public String comment = "";

  /** Whether an error was reported that may be why a part is missing. */
  public boolean damaged;

  public TransitionDef(Place place, Transition.Kind kind, Code.@Nullable Source target) {
    this.place = place;
    this.kind = kind;
    this.target = target;
  }

  /** Returns one transition for each of its events. */
  public List<TransitionDef> split() {
    List<TransitionDef> all = new ArrayList<>(List.of(this));
    if (!events.isEmpty()) {
      event = events.get(0);
      events.stream().skip(1).map(this::twinFor).forEach(all::add);
      events = List.of();
    }
    return all;
  }

  private TransitionDef twinFor(Text other) {
    TransitionDef copy = new TransitionDef(place, kind, target);
    copy.twin = this;
    copy.event = other;
    copy.when.addAll(when);
    copy.actions.addAll(actions);
    copy.label = label;
    copy.history = history;
    copy.reenter = reenter;
    copy.clear = clear;
    copy.force = force;
    copy.carry = carry;
    copy.every = every;
    copy.comment = comment;
    return copy;
  }
}
