package dev.hfsm.examples.colony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.artemis.Aspect;
import com.artemis.utils.IntBag;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.Vector2;
import dev.hfsm.MachineCheck;
import dev.hfsm.Scenario;
import dev.hfsm.editor.DebuggerPlugin;
import dev.hfsm.examples.stage.Headless;
import dev.hfsm.runtime.Hfsm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class ColonyTest {
  private static final Path FILES = Path.of("colony");
  private static final int MIDDLE = 2200;

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> scenarios() {
    return Scenario.load(FILES).stream().map(each -> dynamicTest(each.name(), each::run));
  }

  @TestFactory
  Stream<DynamicTest> filesHaveNoWarnings() {
    return MachineCheck.load(FILES).stream().map(each -> dynamicTest(each.name(), each::runStrict));
  }

  @Test
  void theVocabularyFileIsUpToDate() {
    Path written = Machines.WORDS.write(folder);
    assertThat(FILES.resolve(written.getFileName())).hasSameTextualContentAs(written);
  }

  @Test
  void itIsWonAndEndsTheSameOnTwoThreadsAndAfterALoad() {
    Path save = folder.resolve("save.json");
    List<String> end;
    try (Colony colony = colony(1)) {
      Set<Look> seen = run(colony, MIDDLE);
      assertThat(colony.isOver()).isFalse();
      assertThat(colony.save(save)).startsWith("Saved");
      end = finish(colony);
      assertThat(seen).containsExactly(Look.values());
      assertThat(end.get(0)).endsWith("/won");
    }
    try (Colony colony = colony(2)) {
      assertThat(finish(colony)).isEqualTo(end);
    }
    try (Colony colony = colony(1)) {
      run(colony, 10);
      assertThat(colony.load(save)).startsWith("Loaded");
      assertThat(finish(colony)).isEqualTo(end);
    }
  }

  @Test
  void aBadSaveLeavesTheMatchAsItWas() throws IOException {
    Path save = folder.resolve("save.json");
    try (Colony colony = colony(1);
        Colony untouched = colony(1)) {
      run(colony, 10);
      assertThat(colony.load(save)).startsWith("Cannot load");
      colony.save(save);
      Files.writeString(save, Files.readString(save).substring(0, 50_000));
      assertThat(colony.load(save)).startsWith("Cannot load");
      run(colony, 10);
      run(untouched, 20);
      assertThat(state(colony)).isEqualTo(state(untouched));
    }
  }

  @Test
  void thePlayersOrdersAreObeyed() {
    Vector2 place = new Vector2(17, 30);
    try (Colony colony = colony(1)) {
      run(colony, 150);
      colony.click(place.x * View.SCALE, place.y * View.SCALE);
      colony.key(Keys.B, true);
      run(colony, 10);
      assertThat(hfsm(colony).count(Look.RESTING.tag)).isEqualTo(4500);
      run(colony, 450);
      List<Vector2> army = new ArrayList<>();
      hfsm(colony).forEach(Look.SOLDIER.tag, entity -> army.add(unit(colony, entity).at));
      assertThat(army).hasSize(100).allMatch(at -> at.dst(place) < 4);
    }
  }

  @Test
  void aSavedPartChangesTheRunningUnits() throws Exception {
    Path copy = folder.resolve("colony");
    try (Stream<Path> files = Files.walk(FILES)) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve(file));
      }
    }
    try (Colony colony = new Colony(Machines.in(copy), 1, new DebuggerPlugin().enabled(false))) {
      run(colony, 5);
      Path part = copy.resolve("parts/unit.yaml");
      Files.writeString(part, Files.readString(part).replace("hp <= 0", "hp <= 30"));
      for (int tries = 0; tries < 300 && !colony.isOver(); tries++) {
        Thread.sleep(50);
        run(colony, 1);
      }
      assertThat(colony.status()).startsWith("Wave 1").endsWith("/lost");
    }
  }

  private static Colony colony(int threads) {
    return new Colony(Machines.builtIn(), threads, new DebuggerPlugin().enabled(false));
  }

  private static Hfsm hfsm(Colony colony) {
    return colony.world.getSystem(Hfsm.class);
  }

  private static Unit unit(Colony colony, int entity) {
    return colony.world.getMapper(Unit.class).get(entity);
  }

  /** Returns what was to be seen meanwhile. */
  private static Set<Look> run(Colony colony, int frames) {
    Set<Look> seen = EnumSet.noneOf(Look.class);
    for (int frame = 0; frame < frames && !colony.isOver(); frame++) {
      colony.update(Headless.DELTA);
      Stream.of(Look.values()).filter(look -> hfsm(colony).count(look.tag) > 0).forEach(seen::add);
    }
    return seen;
  }

  private static List<String> finish(Colony colony) {
    run(colony, 10_000);
    return state(colony);
  }

  /** Returns the status, and then each unit without its id. */
  private static List<String> state(Colony colony) {
    IntBag all =
        colony
            .world
            .getAspectSubscriptionManager()
            .get(Aspect.all(List.of(Unit.class)))
            .getEntities();
    Stream<String> units =
        Arrays.stream(all.getData(), 0, all.size())
            .mapToObj(
                entity -> {
                  Unit unit = unit(colony, entity);
                  return unit.serial + " " + unit.hp + " " + unit.at + hfsm(colony).path(entity);
                });
    return Stream.concat(Stream.of(colony.status()), units.sorted()).toList();
  }
}
