package dev.hfsm.runtime.internal.saved;

import dev.hfsm.runtime.Dropped;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Counts the entities that lost each thing. */
final class Losses {
  private final Map<Loss, Set<Integer>> losers = new LinkedHashMap<>();

  private record Loss(String machine, Dropped.Kind kind, String name) {}

  void add(String machine, Dropped.Kind kind, String name, int entity) {
    losers
        .computeIfAbsent(new Loss(machine, kind, name), loss -> new IntOpenHashSet(1))
        .add(entity);
  }

  List<Dropped> list() {
    List<Dropped> list = new ArrayList<>();
    losers.forEach(
        (loss, entities) ->
            list.add(new Dropped(loss.machine(), loss.kind(), loss.name(), entities.size())));
    return List.copyOf(list);
  }
}
