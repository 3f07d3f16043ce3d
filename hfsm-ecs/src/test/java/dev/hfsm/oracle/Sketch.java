package dev.hfsm.oracle;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A state of a random chart, with the keys that it will have in the file. */
final class Sketch {
  final String name;
  final Sketch parent;
  final List<Sketch> children = new ArrayList<>();
  final List<String> labels = new ArrayList<>();
  final List<String> ints = new ArrayList<>();
  final List<String> constants = new ArrayList<>();
  final List<String> triggers = new ArrayList<>();
  final Map<String, Object> keys = new LinkedHashMap<>();

  /** Whether pushes favour it and it pops itself, so that what it pauses resumes often. */
  boolean interrupts;

  /** Whether it has very many children, each with an update hook. */
  boolean wide;

  Sketch(String name, Sketch parent) {
    this.name = name;
    this.parent = parent;
    if (parent != null) {
      parent.children.add(this);
      ints.addAll(parent.ints);
      constants.addAll(parent.constants);
      triggers.addAll(parent.triggers);
    }
  }

  static boolean isName(String word) {
    return word.length() > 1 && word.charAt(0) == 's' && Character.isDigit(word.charAt(1));
  }

  boolean is(String type) {
    return type.equals(keys.get("type"));
  }

  boolean holdsFsm() {
    return !children.isEmpty() && !is("parallel");
  }

  /** Returns whether it is a step of a sequence or a fallback. */
  boolean isStep() {
    return parent != null && (parent.is("sequence") || parent.is("fallback"));
  }

  boolean isInFsm() {
    return parent != null && parent.holdsFsm();
  }
}
