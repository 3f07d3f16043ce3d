package dev.hfsm.oracle;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;

/** Handles machine files as plain maps, lists and scalars. */
final class Trees {
  private static final DumpSettings STYLE =
      DumpSettings.builder()
          .setDefaultFlowStyle(FlowStyle.AUTO)
          .setWidth(200)
          .setDereferenceAliases(true)
          .build();

  private Trees() {}

  /** Returns a mapping of keys, each followed by its value. */
  static Map<String, Object> of(Object... keysAndValues) {
    Map<String, Object> map = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      map.put((String) keysAndValues[i], keysAndValues[i + 1]);
    }
    return map;
  }

  /** Returns a shallow copy of a mapping, which is empty for anything else. */
  static Map<String, Object> map(Object value) {
    Map<String, Object> copy = new LinkedHashMap<>();
    if (value instanceof Map<?, ?> map) {
      map.forEach((key, inner) -> copy.put((String) key, inner));
    }
    return copy;
  }

  /** Returns a shallow copy of a list, or of the item that stands for one. */
  static List<Object> list(Object value) {
    if (value instanceof List<?> list) {
      return new ArrayList<>(list);
    }
    return value == null ? new ArrayList<>() : new ArrayList<>(List.of(value));
  }

  static String yaml(Map<String, Object> file) {
    return new Dump(STYLE).dumpToString(file);
  }
}
