package dev.hfsm.oracle;

import dev.hfsm.oracle.RandomExpressions.Place;
import java.util.List;
import java.util.Map;

/**
 * Writes random actions. {@code java(k)} and {@code tell(k)} are the game's code: they make call
 * number k through the Java API, on their own entity or on another. {@code work(k)} and {@code
 * post(k)} do the same, and are thread-safe.
 */
final class RandomActions {
  private final List<String> calls;
  private final Mischief mischief;
  private final Chance chance;
  private final List<Sketch> states;
  private final RandomExpressions expressions;

  RandomActions(Chance chance, List<Sketch> states, List<String> calls, Mischief mischief) {
    this.calls = calls;
    this.mischief = mischief;
    this.chance = chance;
    this.states = states;
    expressions = new RandomExpressions(chance, states);
  }

  /** Returns actions for a hook, or for a {@code handle} or a {@code do}. */
  List<Object> list(Sketch state, String hook, boolean payload) {
    if (hook.endsWith("pdate") && chance.uses("thread-safe code", 0.6)) {
      return chance.some(2, this::threadSafe);
    }
    // No rule gives an outcome to a state that is not entered, or to regions that are not.
    boolean outcomes = !hook.equals("init") && !hook.equals("do") && !state.is("parallel");
    return block(new Place(state, false, payload, true, outcomes), hook);
  }

  private List<Object> block(Place place, String hook) {
    return chance.some(
        chance.uses("long hooks", 1) ? 3 : 1,
        () -> chance.uses("if", 0.12) ? conditional(place, hook) : action(place, hook));
  }

  private Object conditional(Place place, String hook) {
    Map<String, Object> keys =
        Trees.of("if", expressions.condition(place), "then", block(place, hook));
    if (chance.of(0.5)) {
      keys.put("else", block(place, hook));
    }
    return keys;
  }

  private Object threadSafe() {
    String event = chance.from(RandomChart.EVENTS);
    if (chance.uses("peers", 0.3)) {
      String request = mischief.unruly() ? "goTo(" + target() + ")" : "raise(ping, 2)";
      return "post("
          + call(chance.pick("send(ping, 1, 0.3)", "raise(" + event + ")", request))
          + ")";
    }
    String call =
        switch (chance.below(16)) {
          case 0, 1 -> "send(" + event + ", 1, " + chance.pick("0", "0.5") + ")";
          case 2, 3 -> "raise(" + event + ", 2)";
          case 4 -> chance.pick("goTo(", "goTo(", "push(") + target() + ")";
          case 5 -> chance.pick("succeed()", "fail()", "trigger(jump)", "stop()");
          case 6, 7 -> "m = " + chance.below(4);
          default -> "idle()";
        };
    return "work(" + call(call) + ")";
  }

  List<Object> label(Sketch state) {
    Place place = new Place(state, false, false, true, true);
    return chance.some(
        6,
        () ->
            switch (chance.below(8)) {
              case 0, 1 ->
                  "wait("
                      + (chance.uses("random", 0.3) ? "random(0, 1)" : expressions.seconds())
                      + ")";
              case 2 -> "waitUntil(" + expressions.gate(Place.plain(state)) + ")";
              case 3 ->
                  chance.of(0.7) ? request(state) : "label(" + chance.from(state.labels) + ")";
              default ->
                  chance.uses("if", 0.15) ? conditional(place, "step") : action(place, "label");
            });
  }

  private String action(Place place, String hook) {
    Sketch state = place.state();
    boolean everyFrame = hook.endsWith("pdate");
    boolean inLabel = hook.equals("label") || hook.equals("step");
    if (!hook.equals("step") && chance.uses("requests", everyFrame ? 0.04 : 0.12)) {
      return maybeInJava(request(state), hook);
    }
    if (chance.uses("events", 0.12)) {
      return maybeInJava(event(), hook);
    }
    if (chance.uses("outcomes", state.isStep() ? 0.3 : 0.08)) {
      return maybeInJava(chance.pick("succeed()", "succeed()", "fail()"), hook);
    }
    if (chance.uses("fields", 0.1)) {
      return "hurt(" + expressions.number(place) + ")";
    }
    if (mischief.unruly() && chance.of(0.25)) {
      return "tell(" + call(chance.pick(immediate(), mail(), meddling(), "spy()")) + ")";
    }
    if (!hook.equals("step") && chance.uses("queued pushes", 0.03)) {
      return maybeInJava("pushQueued(" + target() + ")", hook);
    }
    if (chance.uses("designations", 0.04)) {
      return maybeInJava(designation(), hook);
    }
    if (!hook.equals("exit") && chance.uses("peers", everyFrame ? 0.3 : 0.05)) {
      return "tell(" + call(everyFrame && chance.of(0.6) ? immediate() : mail()) + ")";
    }
    if (hook.equals("handle") && chance.of(0.2)) {
      return "consume()";
    }
    if (!hook.equals("do") && !inLabel && !state.labels.isEmpty() && chance.of(0.1)) {
      return "label(" + chance.from(state.labels) + ")";
    }
    return switch (chance.below(chance.uses("notes", 1) || mischief.faults() ? 10 : 6)) {
      case 0, 1 -> chance.from(state.ints) + " = " + expressions.whole(place);
      case 2 -> "x = " + expressions.number(place);
      case 3 -> "flag = " + (chance.of(0.5) ? "not flag" : expressions.condition(place));
      case 4 -> chance.pick("mood = \"calm\"", "mood = \"cross\"", "delay = 0.25", "delay = 1");
      case 5 -> "trigger(" + chance.from(state.triggers) + ")";
      case 6 -> "tally()";
      default -> "note(" + (chance.of(0.5) ? "1" : chance.from(state.ints)) + ")";
    };
  }

  /** Returns a request as the state would make it, or for null one from outside. */
  String request(Sketch caller) {
    boolean implicit = (caller == null || caller.isInFsm()) && chance.of(0.5);
    String own = implicit ? "" : chance.from(states).name;
    return switch (chance.below(16)) {
      case 0, 1, 2 -> chance.uses("stack", 1) ? "push(" + target() + ")" : request(caller);
      case 3, 4, 5 ->
          chance.uses("stack", 1) ? chance.pick("pop(", "end(") + own + ")" : request(caller);
      case 6 -> chance.uses("manual exit", 1) ? "exitState(" + own + ")" : request(caller);
      case 7 -> "finish(" + chance.from(states).name + ")";
      case 8 -> chance.pick("stop()", "restart()", "restart()");
      default -> "goTo(" + target() + ")";
    };
  }

  String event() {
    String event = chance.from(RandomChart.EVENTS);
    return switch (chance.below(7)) {
      case 0 -> "raise(" + event + ")";
      case 1 -> "raise(" + event + ", " + chance.below(3) + ")";
      case 2 -> "cancel(" + event + ")";
      case 3 -> "send(" + event + ")";
      default ->
          "send("
              + event
              + ", "
              + chance.below(3)
              + ", "
              + chance.pick("0", "0.25", "0.5", "1")
              + ")";
    };
  }

  /** Returns a call of {@code goToLabel}, or null if the state that was drawn has no label. */
  String labelSwitch() {
    Sketch target = chance.from(states);
    return target.labels.isEmpty()
        ? null
        : "goToLabel(" + target.name + ", " + chance.from(target.labels) + ")";
  }

  String designation() {
    return chance.pick("setEntry(", "setExit(", "setOnlyExit(", "setNormal(")
        + chance.from(states).name
        + ")";
  }

  /** Returns a state, and at times one of its labels. */
  String target() {
    Sketch target = chance.from(states);
    return target.labels.isEmpty() || chance.of(0.5)
        ? target.name
        : target.name + ", " + chance.from(target.labels);
  }

  /** Returns a call that waits in the mailbox. */
  private String mail() {
    return switch (chance.below(6)) {
      case 0, 1 -> "raise(" + chance.from(RandomChart.EVENTS) + ", 2)";
      case 2 ->
          chance.uses("queued pushes", 1) || mischief.faults()
              ? "pushQueued(" + target() + ")"
              : "start()";
      default -> request(null);
    };
  }

  /**
   * Returns a call that acts at once. It is for update hooks, and touches only what those neither
   * read nor write, so that it does not matter which of the two entities runs first.
   */
  private String immediate() {
    return chance.pick(
        "heard = " + chance.below(3),
        "shout(" + chance.below(3) + ")",
        "trigger(poke)",
        "send(ping, 1, 0.3)",
        "spawn()",
        departure());
  }

  String departure() {
    return "leave("
        + (mischief.churns()
            ? chance.pick(Departure.values())
            : chance.pick(Departure.DELETE, Departure.HFSM))
        + ")";
  }

  /** Returns a call that acts at once, and whose effect depends on the order between entities. */
  private String meddling() {
    return chance.pick(
        "n = " + chance.below(4),
        "flag = true",
        "wound(0)",
        event(),
        designation(),
        chance.pick("activate()", "deactivate()", "flagOff(UPDATE)", "flagOn(UPDATE)"));
  }

  private String maybeInJava(String call, String hook) {
    return !hook.equals("label") && chance.uses("calls in Java", 0.3)
        ? "java(" + call(call) + ")"
        : call;
  }

  private int call(String call) {
    calls.add(call);
    return calls.size() - 1;
  }
}
