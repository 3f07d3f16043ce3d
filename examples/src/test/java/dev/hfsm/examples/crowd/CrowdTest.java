package dev.hfsm.examples.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.hfsm.MachineFile;
import dev.hfsm.chart.State;
import dev.hfsm.examples.stage.Canvas;
import dev.hfsm.examples.stage.Headless;
import dev.hfsm.examples.stage.Image;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrowdTest {
  private static final int GUARDS = 2000;

  private final Machine machine = Crowd.builtInMachine();
  private final Crowd crowd = new Crowd(GUARDS, machine, 1);
  private final Hfsm hfsm = crowd.world().getSystem(Hfsm.class);

  @Test
  void everyStateOccurs() {
    Set<State> seen = new HashSet<>();
    for (int frame = 0; frame < 900; frame++) {
      run(1);
      machine.states().stream().filter(state -> hfsm.count(state) > 0).forEach(seen::add);
    }
    assertThat(seen).containsExactlyInAnyOrderElementsOf(machine.states());
  }

  @Test
  void twoThreadsGiveTheSameCrowd() {
    assertThat(placesAfterTwoSeconds(2)).isEqualTo(placesAfterTwoSeconds(1));
  }

  private List<String> placesAfterTwoSeconds(int threads) {
    int guards = 20_000;
    try (Crowd large = new Crowd(guards, machine, threads)) {
      for (int frame = 0; frame < 120; frame++) {
        large.update(Headless.DELTA);
      }
      return IntStream.range(0, guards)
          .mapToObj(large.world().getMapper(Guard.class)::get)
          .map(guard -> guard.x + " " + guard.y)
          .toList();
    }
  }

  @Test
  void guardsFightWhereTheMouseIs() {
    crowd.point(150, 160);
    run(150);
    assertThat(hfsm.count(machine.state("combat"))).isPositive();
    hfsm.forEach(
        machine.state("combat"),
        entity -> assertThat(guard(entity).distanceTo(150 / FieldView.SCALE, 20)).isLessThan(16));
  }

  @Test
  void distantGuardsThinkLessOftenUntilThatIsSwitchedOff() {
    run(2);
    assertThat(IntStream.range(0, GUARDS).map(hfsm::interval).distinct())
        .containsExactlyInAnyOrder(1, 3, 8);
    hfsm.forEach(machine.state("combat"), entity -> assertThat(hfsm.interval(entity)).isEqualTo(1));
    crowd.key(Keys.L, true);
    run(1);
    assertThat(IntStream.range(0, GUARDS).map(hfsm::interval)).containsOnly(1);
  }

  @Test
  void aClickShowsTheGuardsPathAndVariables() {
    GdxNativesLoader.load();
    run(30);
    crowd.click(guard(7).x * FieldView.SCALE, guard(7).y * FieldView.SCALE);
    List<String> texts = new ArrayList<>();
    crowd.draw(
        new Canvas() {
          @Override
          public void image(
              Image image, float x, float y, float w, float h, float cos, float sin, int tint) {}

          @Override
          public void text(String text, float left, float top, int colour) {
            texts.add(text);
          }
        });
    assertThat(texts).containsSubsequence("Guard 7", hfsm.path(7), "health", "100.0", "ammo", "5");
  }

  @Test
  void aSavedFileChangesTheRunningGuards(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("guard.yaml"), Crowd.builtInText());
    try (Crowd watched = new Crowd(50, Crowd.bind(MachineFile.load(file)), 1)) {
      watched.update(Headless.DELTA);
      Files.writeString(file, Crowd.builtInText().replace("rest:", "nap:"));
      awaitReport(watched, "/alive/calm/nap");
      Files.writeString(file, "states: [");
      awaitReport(watched, "The old machine runs on");
      Files.writeString(file, "{name: guard, states: {asleep: {}}}");
      assertThat(awaitReport(watched, "sense nothing")).contains("50  /asleep");
    }
  }

  private static String awaitReport(Crowd crowd, String words) throws InterruptedException {
    StringWriter report = new StringWriter();
    for (int tries = 0; tries < 1000 && !report.toString().contains(words); tries++) {
      Thread.sleep(20);
      crowd.update(Headless.DELTA);
      report = new StringWriter();
      crowd.report(new PrintWriter(report, true));
    }
    assertThat(report.toString()).contains(words);
    return report.toString();
  }

  private Guard guard(int entity) {
    return crowd.world().getMapper(Guard.class).get(entity);
  }

  private void run(int frames) {
    for (int frame = 0; frame < frames; frame++) {
      crowd.update(Headless.DELTA);
    }
  }
}
