package dev.hfsm.editor;

import static dev.hfsm.editor.DebuggedWorld.line;
import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.BaseSystem;
import dev.hfsm.MachineFile;
import dev.hfsm.MachineWatcher;
import dev.hfsm.Saves;
import dev.hfsm.Snapshot;
import dev.hfsm.chart.Event;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The log and the counts leave nothing out, and tell nothing that did not happen. */
@Timeout(60)
class DebuggerLogTest {
  private static final String TANK =
      """
      events: [ping, jam]
      variables: {distance: float}
      handle: {jam: explode()}
      states:
        guns:
          type: parallel
          states:
            left: &gun {variables: {ammo: {type: int, default: 6}}, states: {idle: {}}}
            right: *gun
      """;

  @TempDir Path folder;
  private final Sensor sensor = new Sensor();
  private DebuggedWorld game;

  /** A system of the game's, which no break holds. */
  private static final class Sensor extends BaseSystem {
    Runnable work = () -> {};

    @Override
    protected void processSystem() {
      work.run();
    }
  }

  @BeforeEach
  void watch() throws IOException {
    var tank =
        MachineFile.load(Files.writeString(folder.resolve("tank.yaml"), TANK))
            .action(
                "explode",
                agent -> {
                  throw new IllegalStateException("boom");
                })
            .build();
    game =
        new DebuggedWorld(new DebuggerPlugin(), tank, 3, sensor, new MachineWatcher(reload -> {}));
    game.hfsm.setFaultHandler(fault -> {});
    game.holdAndWatch(1);
  }

  @AfterEach
  void close() {
    game.close();
  }

  private List<String> log() {
    return game.lines("log", "kind", "subject", "values");
  }

  @Test
  void anEditThatTheGameOverwritesIsStillLoggedAndSaysSo() {
    sensor.work = () -> game.hfsm.set(1, "distance", 10.999999f);
    game.call("set", Map.of("entity", 1, "variable", "distance", "value", "3"));
    game.order("STEP");
    assertThat(log())
        .containsExactly(
            "VARIABLE distance 0,10.999999",
            "EDIT distance 10.999999,3",
            "OVERWRITTEN distance 3,10.999999");
  }

  @Test
  void anEditThatTheMachineHasSeenIsNotCalledLost() {
    game.call("set", Map.of("entity", 1, "variable", "distance", "value", "3"));
    game.order("STEP");
    game.hfsm.set(1, "distance", 4f);
    assertThat(log()).containsExactly("EDIT distance 0,3", "VARIABLE distance 3,4");
  }

  @Test
  void namesakesStayApartAndFramesInOrder() {
    for (String gun : List.of("left", "right", "left")) {
      game.hfsm.set(1, gun + "/ammo", (Integer) game.hfsm.valueOf(1, gun + "/ammo") - 1);
      game.order("STEP");
    }
    assertThat(log())
        .containsExactly("VARIABLE guns/right/ammo 6,5", "VARIABLE guns/left/ammo 6,4");
    assertThat(game.lines("log", "frame").stream().map(Integer::valueOf).toList()).isSorted();
  }

  @Test
  void droppedEventsStopsRestoresLoadsAndARemovalHaveLines() {
    Snapshot snapshot = new Snapshot(game.world);
    snapshot.capture();
    byte[] save = new Saves(game.world).save();
    game.hfsm.raise(1, "ping");
    game.hfsm.send(1, new Event("pong"));
    game.hfsm.stop(1);
    game.hfsm.send(1, "ping");
    snapshot.restore();
    new Saves(game.world).load(save, id -> id);
    game.poll();
    game.hfsm.remove(1);
    assertThat(log())
        .containsExactly(
            "EVENT ping 0",
            "NOTE ping was dropped: no handler or transition took it",
            "NOTE pong was dropped: the machine does not declare it",
            "NOTE Stopped",
            "NOTE ping was dropped: the entity is stopped",
            "NOTE A snapshot was restored",
            "NOTE A save was loaded",
            "NOTE Stopped",
            "NOTE Its machine was removed");
  }

  @Test
  void aRefusedReloadIsShownUntilOneSucceeds() throws IOException {
    Files.writeString(folder.resolve("tank.yaml"), TANK + "intial: guns\n");
    while (!game.poll().has("notice")) {
      game.world.process();
    }
    assertThat(log()).singleElement().asString().contains("PROBLEM Not reloaded", "intial");
    Files.writeString(folder.resolve("tank.yaml"), TANK);
    while (game.poll().has("notice")) {
      game.world.process();
    }
    assertThat(log()).last().isEqualTo("NOTE Its machine was replaced");
  }

  @Test
  void entitiesInNoStateAreCountedAndCanBeFound() {
    game.hfsm.stop(0);
    game.hfsm.raise(2, "jam");
    game.hfsm.add(game.world.create(), game.hfsm.machine("tank"));
    assertThat(
            line(
                game.poll(), "machines.idle.stopped", "machines.idle.faulted", "machines.idle.new"))
        .isEqualTo("1 1 1");
    Map.of("stopped", 0, "faulted", 2, "new", 3)
        .forEach(
            (status, entity) -> {
              game.call("watch", Map.of("machine", "tank", "status", status));
              assertThat(line(game.poll(), "entity.status", "entity.id"))
                  .isEqualTo(status + " " + entity);
            });
  }
}
