package dev.hfsm.fuzz;

import dev.hfsm.SaveException;
import dev.hfsm.chart.State;
import dev.hfsm.chart.StateType;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Status;
import dev.hfsm.runtime.internal.saved.SavedRow;
import dev.hfsm.saves.Play;
import dev.hfsm.saves.Resources;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Any bytes under a right checksum are refused and change nothing, or give entities whose states
 * make a tree, that run without a fault, that can be saved again, and that leave nothing behind.
 */
public final class SaveFuzzer {
  private SaveFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    for (int version = 1; version <= SavedRow.VERSION; version++) {
      load(input, version);
    }
  }

  private static void load(byte[] input, int version) {
    Play play = new Play(Play.EVERYTHING);
    int bystander = play.add();
    play.tick(0.05f, 1);
    byte[] before = play.saves.save();
    int[] loaded;
    try {
      loaded = play.saves.load(Resources.seal(input, version)).entities();
    } catch (SaveException refused) {
      require(Arrays.equals(before, play.saves.save()), "A refused save changed the world.");
      return;
    }
    int[] all = IntStream.concat(IntStream.of(bystander), Arrays.stream(loaded)).toArray();
    for (int round = 0; round < 3; round++) {
      Arrays.stream(all).forEach(entity -> requireTree(play.hfsm, entity));
      play.saves.load(play.saves.save(), id -> id);
      play.stir(all, 1000L * round + input.length, 4);
    }
    Arrays.stream(all).forEach(play.hfsm::remove);
    require(
        Play.EVERYTHING.states().stream().allMatch(state -> play.hfsm.count(state) == 0),
        "A state has a member without an entity.");
  }

  private static void requireTree(Hfsm hfsm, int entity) {
    List<State> active = hfsm.activeStates(entity);
    List<State> paused = hfsm.pausedStates(entity);
    require(
        active.isEmpty() != (hfsm.status(entity) == Status.RUNNING),
        "The status contradicts the states.");
    require(
        Set.copyOf(paused).size() == paused.size() && Collections.disjoint(active, paused),
        "A state is entered twice.");
    for (State state : Play.EVERYTHING.states()) {
      require(
          hfsm.isIn(entity, state) == active.contains(state),
          "An active state has no active parent.");
      require(
          !paused.contains(state)
              || paused.contains(state.parent())
              || active.contains(state.parent()),
          "A paused state has no parent.");
      long children = state.children().stream().filter(active::contains).count();
      require(
          state.type() == StateType.PARALLEL || children <= 1, "An FSM has two current children.");
    }
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }
}
