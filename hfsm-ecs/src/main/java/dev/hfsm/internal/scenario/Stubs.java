package dev.hfsm.internal.scenario;

import dev.hfsm.runtime.internal.Binding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Stands in for the game's code for one entity: notes its actions, and gives set answers. */
final class Stubs implements Binding.Stub {
  private final Map<String, Float> byName = new HashMap<>();
  private final Map<String, Map<List<Object>, Float>> byArguments = new HashMap<>();
  private final Consumer<String> trace;

  Stubs(Consumer<String> trace) {
    this.trace = trace;
  }

  /** Sets the answer for all arguments that have none of their own. */
  void set(String name, float value) {
    byName.put(name, value);
  }

  void set(String name, List<Object> arguments, float value) {
    byArguments.computeIfAbsent(name, key -> new HashMap<>()).put(comparable(arguments), value);
  }

  @Override
  public void run(int entity, String name, List<Object> arguments) {
    trace.accept("do " + name);
  }

  @Override
  public float answer(int entity, String name, List<Object> arguments) {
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
