package dev.hfsm.internal.check;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The remedies for names that other state machine tools have built in. */
final class ForeignNames {
  static final Set<String> NOTHING = Set.of("null", "Null", "NULL", "nil", "undefined", "None");

  static final Map<String, String> CALLS =
      Map.of(
          "changeState", "The built-in is goTo(state).",
          "setState", "The built-in is goTo(state).",
          "revertToPreviousState",
              "To come back to a state, leave it with push(state), and return with pop().",
          "isInState", "The built-in is in(state).",
          "In", "The built-in is in(state).",
          "timeInState",
              "The built-in is after(seconds), which holds once the state has been active that long.",
          "broadcast",
              "send(event) reaches only this entity; the game's code reaches all with Hfsm.broadcast.",
          "dispatchMessage",
              "send(event) reaches only this entity; the game's code reaches others with Hfsm.send.");

  private ForeignNames() {}

  /** Gives the remedy for an event of another tool, or null. */
  static @Nullable String ofEvent(String name) {
    if (name.contains("*")) {
      return "There is no wildcard: name each event. A behaviour's handle method gets all of them.";
    } else if (name.startsWith("done.invoke") || name.startsWith("error.")) {
      return "A task gives its state an outcome: write 'when: succeeded()' or 'when: failed()'.";
    }
    return name.startsWith("done.")
        ? "Finishing sends no event: write 'when: finished()' on the state that finishes."
        : null;
  }
}
