package dev.hfsm.examples.crowd;

import dev.hfsm.chart.State;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import java.util.List;
import java.util.Map;

/** The states that guards can be seen in, and their colours. It follows a reloaded machine. */
final class Census {
  private static final Map<String, Integer> COLOURS =
      Map.ofEntries(
          Map.entry("idle", 0x62c8e8ff),
          Map.entry("patrol", 0x3a72d8ff),
          Map.entry("rest", 0x3fc79aff),
          Map.entry("investigate", 0xfff08aff),
          Map.entry("search", 0xe8b33cff),
          Map.entry("chase", 0xff7a33ff),
          Map.entry("windup", 0xff3d5aff),
          Map.entry("strike", 0xffffffff),
          Map.entry("recover", 0xd92b6cff),
          Map.entry("reload", 0xffa8c5ff),
          Map.entry("flee", 0xb97cffff),
          Map.entry("dead", 0x59627aff));
  private static final int[] SPARE_COLOURS = {0x9be564ff, 0xff6ff0ff, 0x2ff3e0ff, 0xd9c7a0ff};

  private final Hfsm hfsm;

  Census(Hfsm hfsm) {
    this.hfsm = hfsm;
  }

  Machine machine() {
    return hfsm.machines().get(0);
  }

  List<State> leaves() {
    return machine().states().stream().filter(state -> state.children().isEmpty()).toList();
  }

  static int colour(State state) {
    return COLOURS.getOrDefault(state.name(), SPARE_COLOURS[state.index() % SPARE_COLOURS.length]);
  }
}
