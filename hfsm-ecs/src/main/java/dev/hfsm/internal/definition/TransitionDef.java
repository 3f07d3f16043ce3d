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
  public @Nullable Text event;
  public @Nullable Text label;
  public @Nullable Setting<History> history;
  public @Nullable Setting<Boolean> reenter;
  public @Nullable Setting<Boolean> clear;
  public @Nullable Setting<Boolean> force;
  public @Nullable Setting<Boolean> carry;
  public @Nullable Setting<Float> every;
  public String comment = "";

  /** Whether an error was reported that may be why a part is missing. */
  public boolean damaged;

  public TransitionDef(Place place, Transition.Kind kind, Code.@Nullable Source target) {
    this.place = place;
    this.kind = kind;
    this.target = target;
  }
}
