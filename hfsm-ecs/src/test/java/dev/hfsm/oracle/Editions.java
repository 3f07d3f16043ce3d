package dev.hfsm.oracle;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Derives the two files between which reloads switch. A random chart holds both: a mapping's {@link
 * #REVISED} replaces its keys in the second file, and one with {@link #ADDED} is only there.
 */
final class Editions {
  static final String REVISED = "$revised";
  static final String ADDED = "$added";

  private Editions() {}

  static Map<String, Object> of(Map<String, Object> chart, boolean revised, Mischief mischief) {
    Map<String, Object> file = mapping(chart, revised);
    if (mischief.churns()) {
      List<Object> init = new ArrayList<>(List.of("born()"));
      init.addAll(Trees.list(file.get("init")));
      file.put("init", init);
    }
    return file;
  }

  private static Map<String, Object> mapping(Object source, boolean revised) {
    Map<String, Object> keys = Trees.map(source);
    Object changes = keys.remove(REVISED);
    keys.remove(ADDED);
    if (revised) {
      keys.putAll(Trees.map(changes));
    }
    keys.values().removeIf(value -> !belongs(value, revised));
    Map<String, Object> result = new LinkedHashMap<>();
    keys.forEach((key, value) -> result.put(key, value(value, revised)));
    result.values().removeIf(List.of()::equals);
    return result;
  }

  private static Object value(Object value, boolean revised) {
    if (value instanceof List<?> list) {
      return list.stream().filter(i -> belongs(i, revised)).map(i -> value(i, revised)).toList();
    }
    return value instanceof Map ? mapping(value, revised) : value;
  }

  private static boolean belongs(Object value, boolean revised) {
    return revised || !(value instanceof Map<?, ?> map && map.containsKey(ADDED));
  }
}
