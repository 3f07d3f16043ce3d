package dev.hfsm.saves;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.MachineFile;
import dev.hfsm.MachineWatcher;
import dev.hfsm.Reload;
import dev.hfsm.runtime.Machine;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class MachineWatcherTest {
  @TempDir Path folder;

  private final ArrayDeque<Reload> reloads = new ArrayDeque<>();
  private final List<Thread> callers = new ArrayList<>();
  private Path file;
  private Play play;
  private int entity;

  @BeforeEach
  void start() throws IOException {
    file = Files.writeString(folder.resolve("guard.yaml"), "states: {idle: {}}");
    Machine machine =
        MachineFile.load(file)
            .action("shout", agent -> callers.add(Thread.currentThread()))
            .build();
    play =
        new Play(
            machine, true, new WorldConfigurationBuilder().with(new MachineWatcher(reloads::add)));
    entity = play.started();
  }

  @AfterEach
  void disposeEndsTheThread() {
    assertThat(threadNames()).contains("hfsm-watcher");
    play.world.dispose();
    assertThat(threadNames()).doesNotContain("hfsm-watcher");
  }

  private static Stream<String> threadNames() {
    return Thread.getAllStackTraces().keySet().stream().map(Thread::getName);
  }

  private Reload next() throws InterruptedException {
    while (reloads.isEmpty()) {
      Thread.sleep(10);
      play.tick(0.01f, 1);
    }
    return reloads.remove();
  }

  @Test
  void errorsLeaveTheOldMachineRunningUntilTheyAreMended() throws Exception {
    Files.writeString(file, "states: {alarm: {enter: shuot()}}");
    Reload refused = next();
    assertThat(refused.replaced()).isFalse();
    assertThat(refused.toString()).contains("old machine runs on", "guard.yaml:1:", "shout");
    assertThat(play.hfsm.path(entity)).isEqualTo("/idle");

    Files.writeString(file, "name: other\nstates: {idle: {}}");
    assertThat(next().toString()).contains("Not reloaded", "name is now 'other'");

    Files.writeString(file, "states: {alarm: {enter: shout()}}");
    assertThat(next().toString()).contains("Reloaded", "dropped state /idle");
    assertThat(play.hfsm.path(entity)).isEqualTo("/alarm");
    assertThat(callers).containsExactly(Thread.currentThread());
  }

  @Test
  void everyPartIsFollowedAndABrokenOneLeavesTheMachineAsItWas() throws Exception {
    Files.writeString(file, "extends: base.yaml");
    assertThat(next().toString()).contains("Not reloaded", "there is no file 'base.yaml'");

    Path part = Files.writeString(folder.resolve("part.yaml"), "states: {sit: {}}");
    Files.writeString(folder.resolve("base.yaml"), "states: {idle: {use: part.yaml}}");
    assertThat(next().replaced()).isTrue();
    assertThat(play.hfsm.path(entity)).isEqualTo("/idle/sit");

    Files.writeString(part, "states: {stand: [}");
    assertThat(next().toString()).contains("Not reloaded", "part.yaml:1:", "base.yaml:1");
    assertThat(play.hfsm.path(entity)).isEqualTo("/idle/sit");

    Files.writeString(part, "states: {stand: {enter: shout()}}");
    assertThat(next().file()).isEqualTo(file);
    assertThat(play.hfsm.path(entity)).isEqualTo("/idle/stand");
    assertThat(callers).hasSize(1);
  }

  @Test
  void aMachineFromAClosedJarDoesNotKeepTheOthersFromReloading() throws Exception {
    Machine packed;
    try (FileSystem jar =
        FileSystems.newFileSystem(folder.resolve("game.jar"), Map.of("create", "true"))) {
      packed =
          MachineFile.load(Files.writeString(jar.getPath("door.yaml"), "states: {shut: {}}"))
              .build();
    }
    play.hfsm.add(play.world.create(), packed);
    play.tick(0.01f, 1);

    Files.writeString(file, "states: {alarm: {}}");
    assertThat(next().replaced()).isTrue();
    assertThat(play.hfsm.path(entity)).isEqualTo("/alarm");
  }

  @Test
  void savingByRenamingIsSeenAgainAndAgain() throws Exception {
    for (String state : List.of("walk", "rest")) {
      Path draft = Files.writeString(folder.resolve("draft"), "states: {" + state + ": {}}");
      Files.move(draft, file, StandardCopyOption.REPLACE_EXISTING);
      assertThat(next().replaced()).isTrue();
      assertThat(play.hfsm.path(entity)).isEqualTo("/" + state);
    }
  }
}
