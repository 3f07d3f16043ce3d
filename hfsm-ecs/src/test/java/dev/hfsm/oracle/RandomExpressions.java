package dev.hfsm.oracle;

import java.util.List;

/** Writes well-typed random expressions over the variables that {@link RandomChart} declares. */
final class RandomExpressions {
  /**
   * Where an expression stands, which decides what it may use.
   *
   * @param when whether it is a transition's condition
   * @param outcomes whether it may ask {@code succeeded()} and {@code failed()}
   */
  record Place(Sketch state, boolean when, boolean payload, boolean random, boolean outcomes) {
    static Place plain(Sketch state) {
      return new Place(state, false, false, false, true);
    }
  }

  private final Chance chance;
  private final List<Sketch> states;

  RandomExpressions(Chance chance, List<Sketch> states) {
    this.chance = chance;
    this.states = states;
  }

  String condition(Place place) {
    return condition(place, 2);
  }

  /** Returns the condition of a transition, a wait or a hold, in which a batch may throw. */
  String gate(Place place) {
    if (!chance.uses("batches that throw", 0.1)) {
      return condition(place);
    }
    return (chance.of(0.5) ? atom(place) + " and " : "")
        + chance.pick("shaky()", "not shaky()", "shaky() == false");
  }

  private String condition(Place place, int depth) {
    if (depth == 0 || chance.of(0.55)) {
      return atom(place);
    }
    String left = condition(place, depth - 1);
    return switch (chance.below(5)) {
      case 0 -> "not (" + left + ")";
      case 1, 2 -> "(" + left + chance.pick(" or ", " || ") + condition(place, depth - 1) + ")";
      default -> left + chance.pick(" and ", " && ") + condition(place, depth - 1);
    };
  }

  private String atom(Place place) {
    while (true) {
      String atom =
          switch (chance.below(30)) {
            case 0 -> "flag";
            case 1, 2 -> chance.from(place.state().ints) + comparison() + chance.below(4);
            case 3 -> "x" + comparison() + chance.pick("0.5", "1", "2.5", "delay");
            case 4 -> number(place) + comparison() + number(place);
            case 5 -> "mood" + chance.pick(" == ", " != ") + chance.pick("\"calm\"", "\"cross\"");
            case 6, 7, 8 -> feature("after", "after(" + seconds() + ")");
            case 9 ->
                feature(
                    "counters",
                    chance.pick("updates(", "physicsUpdates(")
                        + chance.pick("1", "2", "4", "n")
                        + ")");
            case 10 -> chance.pick("finished()", "exited()");
            case 11 -> "in(" + chance.from(states).name + ")";
            case 12, 13 -> place.when() ? chance.from(place.state().triggers) : null;
            case 14 ->
                feature(
                    "game conditions",
                    chance.pick("grounded()", "speed() > 1", "near(n)", "near(1)", "crowded()"));
            case 15 -> feature("animation", "animationFinished()");
            case 16 ->
                feature(
                    "since", "since(" + chance.from(states).name + ")" + comparison() + seconds());
            case 17 ->
                place.when()
                    ? feature(
                        "random waits",
                        "after(" + chance.pick("0.25, 1", "0, delay", "0.5, 2") + ")")
                    : null;
            case 18 -> place.payload() ? "payload()" + comparison() + chance.below(3) : null;
            case 19 ->
                place.when() ? feature("peers", "heard" + comparison() + chance.below(3)) : null;
            case 20 ->
                feature(
                    "references",
                    chance.pick("peer", "thing") + chance.pick(" == none", " != none"));
            case 21, 22 ->
                place.outcomes()
                    ? feature("outcomes", chance.pick("succeeded()", "failed()"))
                    : null;
            case 23 -> feature("outcomes", reached(place.state()));
            case 24, 25 -> feature("fields", field(place));
            case 26 -> feature("thread-safe code", chance.pick("steady()", "pace() > 1"));
            case 27 ->
                feature(
                    "constants",
                    chance.pick(
                        "flag == armed",
                        "mood == word",
                        "x > span",
                        "n" + comparison() + constant(place)));
            default -> chance.pick("not flag", "flag == (n > 1)", "true");
          };
      if (atom != null) {
        return atom;
      }
    }
  }

  private String reached(Sketch state) {
    Sketch exit = chance.from(state.holdsFsm() ? state.children : states);
    return exit.isInFsm() ? "reached(" + exit.name + ")" : null;
  }

  private String field(Place place) {
    return chance.pick(
        "hp" + comparison() + chance.pick("0", "1", "2", "x"),
        chance.pick("alert", "not alert"),
        place.when() ? "noise" + comparison() + chance.below(3) : "hp < 2");
  }

  private String constant(Place place) {
    return chance.from(place.state().constants);
  }

  private String feature(String name, String text) {
    return chance.uses(name, 1) ? text : null;
  }

  private String comparison() {
    return chance.pick(" == ", " != ", " < ", " <= ", " > ", " >= ");
  }

  String seconds() {
    if (chance.uses("constants", 0.2)) {
      return chance.pick("rate", "span");
    }
    return chance.pick("0", "0.1", "0.25", "0.25", "0.5", "0.7", "1", "2", "delay");
  }

  String whole(Place place) {
    String variable = chance.from(place.state().ints);
    if (chance.uses("constants", 0.15)) {
      return "(" + variable + " + " + constant(place) + ") % 4";
    }
    return switch (chance.below(8)) {
      case 0 -> "int(" + number(place) + ") % 4";
      case 1 -> "(" + variable + " * 3 - m) % n";
      case 2 -> chance.pick("min(", "max(") + variable + ", 2)";
      case 3 -> "abs(" + variable + " - 2)";
      default -> "(" + variable + " + 1) % 4";
    };
  }

  String number(Place place) {
    if (place.payload() && chance.of(0.3)) {
      return "payload()";
    }
    if (chance.uses("fields", 0.1)) {
      return "hp";
    }
    if (place.random() && chance.uses("random", 0.3)) {
      return chance.pick("random(0, 3)", "random(delay, random(2, 3))");
    }
    return chance.pick(
        "x",
        "n",
        "1.5",
        "-x + 2",
        "abs(x - 2)",
        "min(x + 0.5, 3)",
        "max(x - m, 0)",
        "n / 2",
        "x * 2 % 3",
        "x / n");
  }
}
