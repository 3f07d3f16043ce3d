package dev.hfsm.editor;

import static dev.hfsm.editor.DebuggedWorld.line;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.MachineFile;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Status;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class WatchedEntityTest {
  private static final String GUARD =
      """
      name: guard
      events: [hit]
      variables: {noise: trigger, health: {type: float, default: 9}, ammo: int, foe: entity}
      states:
        calm:
          blocks: [sleep]
          transitions:
            - {to: sleep, when: noise and ammo == 7}
            - {to: alert, when: noise and ammo < 5}
            - {to: flee, when: noise and ammo < 5}
            - {to: flee, event: hit, when: payload() > health}
            - {to: flee, when: foe != none and sees()}
        alert:
          states: {look: {}, shout: {}}
        sleep: {}
        flee: {}
      layout:
        /calm: [20, 40]
      """;

  private final Set<Thread> askers = new HashSet<>();
  private final DebuggedWorld game = new DebuggedWorld(new DebuggerPlugin(), guard(GUARD), 2);

  private Machine guard(String text) {
    return MachineFile.parse(text, "guard.yaml")
        .batchCondition(
            "sees",
            batch -> {
              askers.add(Thread.currentThread());
              throw new IllegalStateException("no foe");
            })
        .build();
  }

  @BeforeEach
  void watch() {
    game.holdAndWatch(1);
  }

  @AfterEach
  void close() {
    game.close();
  }

  private void set(String variable, String value) {
    game.call("set", Map.of("entity", 1, "variable", variable, "value", value));
  }

  private List<String> log() {
    return game.lines("log", "kind", "subject", "values", "why.verdict");
  }

  @Test
  void theLogKeepsWhatAPassSawOfATrigger() {
    set("ammo", "7");
    set("noise", "true");
    game.order("STEP");
    set("ammo", "3");
    set("ammo", "2");
    set("noise", "true");
    game.order("STEP");

    assertThat(log())
        .containsExactly(
            "EDIT ammo 0,7",
            "EDIT noise false,true",
            "PASSED_OVER /calm BLOCKED",
            "EDIT ammo 7,3",
            "EDIT ammo 3,2",
            "EDIT noise false,true",
            "TRANSITION /calm /alert,/alert/look CHOSEN,OUTRANKED");
    assertThat(game.lines("log", "why.condition.parts.holds")).contains("true,true");
  }

  @Test
  void aPayloadIsUnknownUntilItsEventComes() {
    assertThat(game.lines("transitions", "verdict", "condition.holds").get(3))
        .isEqualTo("AWAITS_EVENT");
    game.call("send", Map.of("entity", 1, "event", "hit", "payload", "12.5"));
    assertThat(game.lines("queue", "name", "payload", "dueIn")).containsExactly("hit 12.5 0");

    game.order("STEP");
    assertThat(game.lines("log", "kind", "subject", "values", "why.condition.readings.value"))
        .containsExactly("EVENT hit 12.5", "TRANSITION /calm /flee 12.5,9");
  }

  @Test
  void aPartThatOnlyTheDebuggerAsksMayThrow() {
    assertThat(game.lines("transitions", "verdict", "condition.parts.error").get(4))
        .isEqualTo("FALSE ,java.lang.IllegalStateException: no foe");
    game.order("STEP");
    assertThat(game.hfsm.status(1)).isEqualTo(Status.RUNNING);
    assertThat(askers).containsExactly(Thread.currentThread());

    set("foe", "0");
    assertThat(game.lines("transitions", "verdict").get(4)).isEqualTo("FAILED");
  }

  @Test
  void aStateThatWasLeftFadesForFiveSecondsOfTheMachinesTime() {
    game.hfsm.push(1, "alert");
    game.hfsm.goTo(1, "shout");
    for (int step = 0; step < 19; step++) {
      game.order("STEP");
    }
    assertThat(game.lines("states", "path", "presence"))
        .containsExactly(
            "/ ACTIVE", "/calm PAUSED", "/alert ACTIVE", "/alert/look LEFT", "/alert/shout ACTIVE");
    game.order("STEP");
    assertThat(game.lines("states", "path")).doesNotContain("/alert/look");
  }

  @Test
  void theWatchAndTheBreakpointsFollowAReplacement() {
    for (String state : List.of("/alert/look", "/flee")) {
      game.call("breakpoint", Map.of("machine", "guard", "state", state, "scope", "ANY"));
    }
    assertThat(line(game.poll(), "machines.revision", "machines.chart.layout./calm"))
        .isEqualTo("1 20,40");
    game.hfsm.goTo(1, "look");

    game.hfsm.replace(guard(GUARD.replace("look: {}", "peek: {}")));
    assertThat(line(game.poll(), "machines.revision", "breakpoints.state")).isEqualTo("2 /flee");
    assertThat(game.lines("states", "path")).contains("/alert/peek");
    assertThat(log()).contains("NOTE Its machine was replaced");

    game.order("GO_ON");
    game.hfsm.goTo(1, "flee");
    assertThat(line(game.poll(), "hit.entity", "hit.state")).isEqualTo("1 /flee");
  }

  @Test
  void theNextOwnerOfItsIdIsNotMistakenForIt() {
    game.world.delete(1);
    game.world.process();
    int heir = game.world.create();
    game.hfsm.add(heir, game.hfsm.machine("guard"));
    game.order("STEP");

    assertThat(heir).isEqualTo(1);
    assertThat(line(game.poll(), "entity.status")).isEqualTo("gone");
    assertThat(log()).last().isEqualTo("NOTE It was deleted");

    String choice = line(game.poll(), "entity.choice");
    game.call("watch", Map.of("entity", heir));
    assertThat(line(game.poll(), "entity.choice")).isNotEqualTo(choice);
  }

  @Test
  void entitiesOfAStateAreWatchedInTurn() {
    for (String expected : List.of("0", "1")) {
      game.call("watch", Map.of("machine", "guard", "state", "/calm"));
      assertThat(line(game.poll(), "entity.id")).isEqualTo(expected);
    }
  }

  @Test
  void valuesThatJsonLacksArrive() {
    set("health", "NaN");
    assertThat(game.lines("variables", "value")).containsExactly("false", "NaN", "0", "none");
  }

  @Test
  void badInputIsRefusedAndChangesNothing() {
    Map.of(
            Map.of("entity", 1, "variable", "ammo", "value", "1.5"), "takes a whole number",
            Map.of("entity", 1, "variable", "amo", "value", "1"), "'ammo'",
            Map.of("entity", 1, "variable", "foe", "value", "77"), "There is no entity 77",
            Map.of("entity", -3, "variable", "ammo", "value", "1"), "has no machine",
            Map.of("entity", 1, "variable", "ammo"), "lacks 'value'")
        .forEach(
            (body, remedy) -> {
              var response = game.request("set", body);
              assertThat(response.statusCode()).isEqualTo(400);
              assertThat(response.body()).contains(remedy);
            });
    assertThat(log()).isEmpty();
  }
}
