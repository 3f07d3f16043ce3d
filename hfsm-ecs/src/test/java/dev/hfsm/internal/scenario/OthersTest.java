package dev.hfsm.internal.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.MachineFile;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Transition;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.load.Loader;
import dev.hfsm.runtime.Fault;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.internal.BoundMachine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class OthersTest {
  private static List<String> doings(int frames) {
    BoundMachine guard =
        Loader.check(Path.of("../machines/guard.yaml"), Loader.NO_GAME, new Problems());
    Stage stage = new Stage(guard, new Setup(1 / 60f, 0, 300, true));
    List<String> doings = new ArrayList<>();
    stage
        .hfsm()
        .addListener(
            new Listener() {
              @Override
              public void transited(int entity, State from, State to, State fsm, Transition by) {
                doings.add(String.valueOf(by));
              }

              @Override
              public void paused(int entity, State state) {
                doings.add("paused");
              }

              @Override
              public void inited(int entity) {
                doings.add(entity < stage.entity() ? "before" : "after");
              }

              @Override
              public void faulted(Fault fault) {
                doings.add("faulted");
              }
            });
    for (int frame = 0; frame < frames; frame++) {
      stage.run("tick(0.5)");
    }
    assertThat(stage.takeTrace()).noneMatch(line -> line.contains("combat"));
    return doings;
  }

  @Test
  void theOthersTakeEveryTransitionAndAreReplaced() {
    List<String> doings = doings(60);
    List<String> transitions =
        MachineFile.load(Path.of("../machines/guard.yaml")).chart().states().stream()
            .flatMap(state -> state.transitions().stream())
            .map(Object::toString)
            .toList();
    assertThat(new HashSet<>(doings)).containsAll(transitions).contains("paused", "faulted");
    assertThat(Collections.frequency(doings, "before")).isGreaterThan(150);
    assertThat(Collections.frequency(doings, "after")).isGreaterThan(150);
  }

  @Test
  void theyDoTheSameInEveryRun() {
    assertThat(doings(10)).isEqualTo(doings(10));
  }
}
