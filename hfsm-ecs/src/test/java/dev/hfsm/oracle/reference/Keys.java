package dev.hfsm.oracle.reference;

import java.util.List;
import java.util.Map;

/** One mapping of a machine file, held as plain maps, lists and scalars. */
record Keys(Map<?, ?> map) {
  static Keys of(Object value) {
    return new Keys(value instanceof Map<?, ?> map ? map : Map.of());
  }

  String text(String key, String fallback) {
    return map.get(key) == null ? fallback : map.get(key).toString();
  }

  boolean flag(String key) {
    return Boolean.TRUE.equals(map.get(key));
  }

  Keys inner(String key) {
    return of(map.get(key));
  }

  List<String> names() {
    return map.keySet().stream().map(Object::toString).toList();
  }

  /** Returns the keys as a tally names them, with the value where that is one of a few. */
  List<String> settings(String prefix) {
    List<String> enumerated =
        List.of("type", "history", "select", "process", "priority", "onResume");
    return names().stream()
        .map(key -> prefix + key + ":" + (enumerated.contains(key) ? " " + map.get(key) : ""))
        .toList();
  }

  List<?> list(String key) {
    Object value = map.get(key);
    if (value instanceof List<?> list) {
      return list;
    }
    return value == null ? List.of() : List.of(value);
  }

  Term term(String key) {
    return map.get(key) == null ? null : Term.parse(map.get(key).toString());
  }

  List<Term> terms(String key) {
    return list(key).stream().map(Keys::action).toList();
  }

  List<String> words(String key) {
    return list(key).stream().map(Object::toString).toList();
  }

  private static Term action(Object item) {
    if (!(item instanceof Map)) {
      return Term.parse(item.toString());
    }
    Keys keys = of(item);
    return new Term(
        Term.Form.IF, "if", null, List.of(keys.term("if"), keys.block("then"), keys.block("else")));
  }

  private Term block(String key) {
    return new Term(Term.Form.BLOCK, key, null, terms(key));
  }
}
