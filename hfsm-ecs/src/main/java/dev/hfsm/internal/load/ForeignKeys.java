package dev.hfsm.internal.load;

import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.syntax.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The remedies for what other state machine tools have as keys and values, given the value. */
final class ForeignKeys {
  private static final String ONLY_OF_STATES =
      "Indent it under a state. If this file is used as a part, put it beside 'use'; the root's own transitions are 'any'.";

  static final Map<String, UnaryOperator<String>> TRANSITION =
      Map.ofEntries(
          Map.entry("on", write("event: %s")),
          Map.entry("after", write("when: after(%s)")),
          Map.entry("delay", ForeignKeys::delay),
          Map.entry("target", write("to: %s")),
          Map.entry("cond", ForeignKeys::condition),
          Map.entry("condition", ForeignKeys::condition),
          Map.entry("guard", ForeignKeys::condition),
          Map.entry("if", ForeignKeys::condition),
          Map.entry("always", write("when: true")),
          Map.entry("action", write("do: %s")),
          Map.entry("actions", write("do: %s")));

  static final Map<String, UnaryOperator<String>> STATE = ofHolder("transitions");
  static final Map<String, UnaryOperator<String>> MACHINE = ofHolder("any");

  static final Map<String, UnaryOperator<String>> IF =
      Map.of(
          "do", write("then: %s"),
          "elif", write("else: {if: %s, then: ...}"),
          "elseif", write("else: {if: %s, then: ...}"));

  static final Map<String, String> TYPES =
      Map.of(
          "final", "Write 'type: exit'.",
          "history",
              "History is a key of the parent: give that 'history: shallow' or 'history: deep', and go to the parent.",
          "selector", "Write 'type: fallback'.");

  private ForeignKeys() {}

  private static Map<String, UnaryOperator<String>> ofHolder(String list) {
    Map<String, UnaryOperator<String>> remedies = new HashMap<>();
    UnaryOperator<String> timer =
        value ->
            "Waiting is a transition, in seconds. "
                + write(list + ": {to: ..., when: after(%s)}").apply(value);
    remedies.put("after", timer);
    remedies.put("delay", timer);
    remedies.put(
        "on",
        value ->
            "Write '"
                + list
                + ": {to: ..., event: ...}', or 'handle' to act on an event and stay.");
    remedies.put("always", write(list + ": {to: ..., when: ...}"));
    remedies.put("cond", write(list + ": {to: ..., when: %s}"));
    remedies.put("onDone", write(list + ": {to: %s, when: finished()}"));
    remedies.put("onError", write(list + ": {to: %s, when: failed()}"));
    remedies.put(
        "invoke",
        value ->
            "Write 'task: name()' for work that answers later, or 'use: FILE' for another machine.");
    remedies.put("context", write("variables: {name: {type: int, default: 0}}"));
    remedies.put("entry", write("enter: %s"));
    if (list.equals("transitions")) {
      remedies.put(
          "extends", value -> "Only a machine extends a file. " + write("use: %s").apply(value));
    }
    if (list.equals("any")) {
      Keys.STATE.stream()
          .filter(key -> !Keys.MACHINE.contains(key))
          .forEach(key -> remedies.put(key, value -> ONLY_OF_STATES));
    }
    return Map.copyOf(remedies);
  }

  private static String delay(String value) {
    return write("when: after(%s)").apply(value) + " Times are in seconds.";
  }

  private static String condition(String value) {
    boolean bareName = value.codePoints().allMatch(Words::isNamePart) && !Words.isReserved(value);
    return write("when: %s").apply(value)
        + (bareName
            ? " If that is the game's code, call it: " + Problems.quote(value + "()") + "."
            : "");
  }

  private static UnaryOperator<String> write(String form) {
    return value -> "Write " + Problems.quote(form.replace("%s", value)) + ".";
  }
}
