package dev.hfsm.editor;

import static dev.hfsm.editor.DebuggedWorld.line;
import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import dev.hfsm.MachineFile;
import dev.hfsm.Vocabulary;
import dev.hfsm.runtime.Machine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class DebuggedPartsTest {
  /** A component with a field. */
  public static final class Health extends Component {
    public int hp = 3;
  }

  private long ticket;

  @Test
  void aPartBringsItsLayoutAndItsNamesAreAsWritten(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("walk.yaml"),
        """
        constants: {speed: 1}
        variables: {hp: {type: int, from: Health.hp}}
        states:
          plan: {task: findPath(), components: Health, transitions: {to: go, when: succeeded()}}
          go: {}
        layout: {/plan: [1, 2], /go: [3, 4]}
        """);
    Files.writeString(folder.resolve("base.yaml"), "states: {walk: {use: walk.yaml}}");
    Path variant =
        Files.writeString(
            folder.resolve("scout.yaml"),
            "extends: base.yaml\nstates: {walk: {constants: {speed: 5}}}\nlayout: {/walk/go: [7, 8]}");
    Vocabulary words =
        new Vocabulary()
            .components(Health.class)
            .task("findPath", (agent, given) -> ticket = given);
    Machine scout = MachineFile.load(variant).bind(words).build();

    try (DebuggedWorld game = new DebuggedWorld(new DebuggerPlugin(), scout, 1)) {
      game.holdAndWatch(0);
      assertThat(
              line(
                  game.poll(),
                  "machines.chart.layout./walk/plan",
                  "machines.chart.layout./walk/go",
                  "machines.chart.constants.value",
                  "machines.chart.root.children.uses",
                  "machines.chart.root.children.children.traits.text",
                  "entity.components"))
          .isEqualTo("1,2 7,8 5 walk.yaml findPath(),Health, Health");
      assertThat(game.lines("variables", "from", "value")).containsExactly("Health.hp 3");
      assertThat(game.lines("states", "path", "task")).contains("/walk/plan findPath");

      game.hfsm.fail(ticket);
      game.order("STEP");
      assertThat(game.lines("states", "path", "task", "succeeded")).contains("/walk/plan false");
      assertThat(game.lines("transitions", "verdict", "condition.readings.value"))
          .containsExactly("FALSE failure");
    }
  }
}
