package dev.hfsm.editor;

import static dev.hfsm.editor.DebuggedWorld.line;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.MachineFile;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.internal.world.Engine;
import dev.hfsm.system.UpdateSystem;
import java.net.ConnectException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class DebuggerPluginTest {
  private static final String LAMP =
      """
      name: lamp
      events: [ping]
      variables: {lit: bool}
      states:
        dark: {transitions: [{to: bright, when: lit}]}
        bright: {transitions: [{to: dark, when: not lit}]}
      """;

  private final Machine lamp = MachineFile.parse(LAMP, "lamp.yaml").build();

  static class Drawing extends BaseSystem {
    int frames;

    @Override
    protected void processSystem() {
      frames++;
    }
  }

  static final class Sensing extends Drawing {}

  @Test
  void aBreakHoldsTheMachinesAndTheNamedSystemsWhileTheRestGoOn() {
    Drawing drawing = new Drawing();
    Sensing sensing = new Sensing();
    DebuggerPlugin plugin = new DebuggerPlugin().alsoHold(Sensing.class);
    try (var game = new DebuggedWorld(plugin, lamp, 3, drawing, sensing)) {
      game.call("breakpoint", Map.of("machine", "lamp", "state", "/bright", "scope", "ANY"));
      game.hfsm.set(2, "lit", true);
      game.world.process();
      assertThat(plugin.isHeld()).isTrue();

      int drawn = drawing.frames;
      int sensed = sensing.frames;
      game.hfsm.set(0, "lit", true);
      assertThat(
              line(
                  game.poll(), "hit.entity", "hit.transition.when", "entity.id", "machines.counts"))
          .isEqualTo("2 lit 2 3,2,1");
      assertThat(drawing.frames).isGreaterThan(drawn);
      assertThat(sensing.frames).isEqualTo(sensed);

      game.order("STEP");
      assertThat(line(game.poll(), "held", "entity.id", "machines.counts"))
          .isEqualTo("true 2 3,1,2");
      assertThat(sensing.frames).isEqualTo(sensed + 1);
      assertThat(game.hfsm.timeIn(2, lamp.state("bright"))).isEqualTo(0.25f);

      game.order("GO_ON");
      assertThat(plugin.isHeld()).isFalse();
    }
  }

  @Test
  void aBreakpointForTheWatchedEntityLetsTheOthersPass() {
    try (var game = new DebuggedWorld(new DebuggerPlugin(), lamp, 2)) {
      game.call("watch", Map.of("entity", 1));
      game.call("breakpoint", Map.of("machine", "lamp", "state", "/bright", "scope", "WATCHED"));
      for (int entity = 0; entity < 2; entity++) {
        game.hfsm.set(entity, "lit", true);
        game.world.process();
        assertThat(game.debugger.isHeld()).isEqualTo(entity == 1);
      }
    }
  }

  @Test
  void transitionsStayInBatchesButNoneThatMattersIsMissed() {
    try (var game = new DebuggedWorld(new DebuggerPlugin(), lamp, 50)) {
      game.call("watch", Map.of("entity", 7));
      game.call("breakpoint", Map.of("machine", "lamp", "state", "/dark", "scope", "ANY"));
      assertThat(Engine.of(game.world).stage.listeners.needEveryChange()).isFalse();

      IntStream.range(0, 50).forEach(entity -> game.hfsm.set(entity, "lit", true));
      game.world.process();
      assertThat(game.lines("log", "subject", "values")).contains("/dark /bright");

      IntStream.range(30, 50).forEach(entity -> game.hfsm.set(entity, "lit", false));
      game.world.process();
      assertThat(line(game.poll(), "held", "hit.state", "machines.counts"))
          .isEqualTo("true /dark 50,20,30");
    }
  }

  @Test
  void switchingOffEndsABreakAndLeavesNothingBehind() {
    try (var game = new DebuggedWorld(new DebuggerPlugin().enabled(false), lamp, 1)) {
      game.world.getSystem(UpdateSystem.class).setEnabled(false);
      List<BaseSystem> before = enabledSystems(game.world);
      assertThat(before).noneMatch(system -> system.getClass().getName().contains("debug"));
      assertThat(game.debugger.address()).isEmpty();

      URI address = game.debugger.enabled(true).address().orElseThrow();
      game.holdAndWatch(0);
      game.debugger.enabled(false);
      game.world.process();

      assertThat(enabledSystems(game.world)).isEqualTo(before);
      assertThatThrownBy(game.send(address, "poll", Map.of())::join)
          .hasCauseInstanceOf(ConnectException.class);
      assertThat(game.debugger.enabled(true).address().orElseThrow().getPath())
          .isNotEqualTo(address.getPath());
      assertThat(line(game.poll(), "held", "entity.id")).isEqualTo("false");
    }
  }

  @Test
  void aBreakEndsWhenThePageFallsSilent() {
    try (var game = new DebuggedWorld(new DebuggerPlugin(), lamp, 1)) {
      game.call("breakpoint", Map.of("machine", "lamp", "state", "/bright", "scope", "ANY"));
      game.order("HOLD");
      game.hfsm.set(0, "lit", true);
      assertThat(game.debugger.isHeld()).isTrue();
      for (int i = 0; i < 2000 && game.hfsm.isIn(0, "dark"); i++) {
        LockSupport.parkNanos(10_000_000);
        game.world.process();
      }
      assertThat(game.hfsm.path(0)).isEqualTo("/bright");
      assertThat(game.debugger.isHeld()).isFalse();
    }
  }

  @Test
  void aBreakEndsBeforeAQueueOverflows() {
    try (var game = new DebuggedWorld(new DebuggerPlugin(), lamp, 1)) {
      game.order("HOLD");
      for (int frame = 0; frame < 20_000; frame++) {
        game.hfsm.send(0, "ping");
        game.world.process();
      }
      assertThat(line(game.poll(), "held", "notice")).startsWith("false The break was ended");
    }
  }

  @Test
  void aRequestThatTheWorldDoesNotReachInTimeIsDropped() {
    try (var game = new DebuggedWorld(new DebuggerPlugin(), lamp, 1)) {
      URI address = game.debugger.address().orElseThrow();
      var set = game.send(address, "set", Map.of("entity", 0, "variable", "lit", "value", "true"));
      assertThat(set.join().statusCode()).isEqualTo(503);
      game.world.process();
      assertThat(game.hfsm.valueOf(0, "lit")).isEqualTo(false);
    }
  }

  @Test
  void withoutTheTokenNothingIsAnswered() {
    try (var game = new DebuggedWorld(new DebuggerPlugin(), lamp, 1)) {
      URI bare = game.debugger.address().orElseThrow().resolve("/");
      assertThat(bare.getHost()).isEqualTo("127.0.0.1");
      assertThat(game.send(bare, "control", Map.of("order", "HOLD")).join().statusCode())
          .isEqualTo(403);
    }
  }

  @Test
  void wrongUseNamesTheRemedy() {
    assertThatThrownBy(
            () -> new DebuggedWorld(new DebuggerPlugin().alsoHold(Sensing.class), lamp, 0))
        .hasMessageContaining("take it out of alsoHold");
    assertThatThrownBy(
            () -> new World(new WorldConfigurationBuilder().with(new DebuggerPlugin()).build()))
        .hasMessageContaining("Build it with an HfsmPlugin");
    try (var game = new DebuggedWorld(new DebuggerPlugin(), lamp, 0)) {
      assertThatThrownBy(() -> new DebuggedWorld(game.debugger, lamp, 0))
          .hasMessageContaining("Make a new one for each world");
      int taken = game.debugger.address().orElseThrow().getPort();
      assertThatThrownBy(() -> new DebuggedWorld(new DebuggerPlugin().port(taken), lamp, 0))
          .hasMessageContaining("cannot listen on port " + taken);
    }
  }

  private static List<BaseSystem> enabledSystems(World world) {
    List<BaseSystem> all = new ArrayList<>();
    world.getSystems().forEach(all::add);
    return all.stream().filter(BaseSystem::isEnabled).toList();
  }
}
