package dev.hfsm.internal.scenario;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The answers that a scenario has set for the game's functions. */
final class Stubs {
  private final Map<String, Float> byName = new HashMap<>();
  private final Map<String, Map<List<Object>, Float>> byArguments = new HashMap<>();

  /** Sets the answer for all arguments that have none of their own. */
  void set(String name, float value) {
    byName.put(name, value);
  }

  void set(String name, List<Object> arguments, float value) {
    byArguments.computeIfAbsent(name, key -> new HashMap<>()).put(comparable(arguments), value);
  }

  float answer(String name, List<Object> arguments) {
    Float special = byArguments.getOrDefault(name, Map.of()).get(comparable(arguments));
    return special != null ? special : byName.getOrDefault(name, 0f);
  }

  /** Makes 2 equal to 2.0, and 0 to -0. */
  private static List<Object> comparable(List<Object> arguments) {
    return arguments.stream()
        .map(each -> each instanceof Number number ? (Object) (number.doubleValue() + 0.0) : each)
        .toList();
  }
}
