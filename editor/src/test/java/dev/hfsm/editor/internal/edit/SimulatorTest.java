package dev.hfsm.editor.internal.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hfsm.Scenario;
import dev.hfsm.editor.internal.Queued;
import dev.hfsm.editor.internal.edit.Simulation.GameFunction;
import dev.hfsm.editor.internal.edit.Simulation.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimulatorTest {
  private static final String MACHINE =
      """
      events: [hit, spin]
      variables: {health: {type: float, default: 0.1}, name: string, jump: trigger, foe: entity}
      any: {push: hurt, event: hit, do: health = health / 3 - payload()}
      states:
        idle:
          update: breathe()
          handle: {spin: raise(spin)}
          transitions: {to: über, when: "jump or speed() > 1 or after(0.2, 0.6)"}
        über:
          variables: {steps: int}
          physicsUpdate: steps = steps + 1
          transitions: {to: idle, when: grounded() and steps > 9}
        hurt:
          tags: stunned
          components: Dazed
          defer: hit
          task: recover(luck())
          failWhen: doomed()
          transitions: {pop: true, when: after(0.1)}
      """;

  private static final Simulator.Start START = new Simulator.Start("a, b.yaml", Map.of());

  @TempDir Path folder;
  private Simulator simulator;
  private int run;

  @BeforeEach
  void start() throws IOException {
    Files.writeString(folder.resolve("a, b.yaml"), MACHINE);
    simulator = new Simulator(new Folder(folder));
    run = simulator.start(START).run();
  }

  @Test
  void anyRunPassesAsAScenario() throws IOException {
    List<String> commands =
        List.of(
            "send(hit, 0.7)",
            "trigger(jump)",
            "answer(speed, 2.5)",
            "answer(speed, 0)",
            "answer(grounded, true)",
            "name = 'a: \"b\", #c'",
            "name = 'null'",
            "name = ''",
            "health = -1e-9",
            "health = 1 / 0",
            "health = 3e20",
            "setVariable(/über/steps, 9)",
            "succeedTask(recover)",
            "restart()",
            "goTo(hurt)");
    Random random = new Random(7);
    for (int round = 0; round < 5; round++) {
      run = simulator.start(START).run();
      for (int turn = 0; turn < 40; turn++) {
        command(commands.get(random.nextInt(commands.size())));
        tick(random.nextInt(3) * random.nextInt(30));
      }
      save("runs.yaml", true);
    }
    List<Scenario> scenarios = Scenario.load(folder.resolve("runs.yaml"));
    assertThat(scenarios).hasSize(5).allSatisfy(Scenario::run);
    assertThat(folder.resolve("runs.yaml"))
        .content()
        .contains("active: [\"/über\"]", "pause /", "tags: [stunned]");
  }

  @Test
  void showsStatesAnswersAndAnUpdateOnlyOnce() {
    assertThat(tick(10).log()).hasSize(1);
    assertThat(command("answer(speed, 0.5)").functions())
        .containsExactly(
            new GameFunction("speed", true, "0.5"),
            new GameFunction("grounded", false, "false"),
            new GameFunction("luck", true, "0"),
            new GameFunction("doomed", false, "false"));
    Snapshot hurt = command("raise(hit)");
    assertThat(hurt.active()).containsExactly("/", "/hurt");
    assertThat(hurt.paused()).containsExactly("/idle");
  }

  @Test
  void showsTasksOutcomesMarksDeferredEventsAndCommandedTime() {
    Snapshot hurt = command("raise(hit)");
    assertThat(List.of(hurt.tasks(), hurt.tags(), hurt.components()))
        .containsExactly(List.of("recover"), List.of("stunned"), List.of("Dazed"));
    command("failTask(recover)");
    command("send(hit)");
    Snapshot later = command("tick(0.03125, 2)");
    assertThat(later.outcomes()).isEqualTo(Map.of("/hurt", false));
    assertThat(later.tasks()).isEmpty();
    assertThat(later.queue())
        .singleElement()
        .extracting(Queued::name, Queued::deferred)
        .containsExactly("hit", true);
    assertThat(later).extracting(Snapshot::frames, Snapshot::seconds).containsExactly(2, 0.0625);
  }

  @Test
  void theClockCountsTheStepsOfAManualMachine() throws IOException {
    Map<String, String> drafts = Map.of("m.yaml", "{process: manual, states: {idle: {}}}");
    run = simulator.start(new Simulator.Start("m.yaml", drafts)).run();
    command("start()");
    assertThat(command("step(0.5)"))
        .extracting(Snapshot::frames, Snapshot::seconds)
        .containsExactly(1, 0.5);
  }

  @Test
  void theGamesCodeInAPartGoesByItsPlainName() throws IOException {
    Map<String, String> drafts =
        Map.of(
            "host.yaml", "states: {walk: {use: part.yaml}}",
            "part.yaml",
                "variables: {hp: {type: int, from: Health.hp}}\ncomponents: Walking\nstates: {a: {task: plan(), transitions: {to: b, when: arrived()}}, b: {}}");
    run = simulator.start(new Simulator.Start("host.yaml", drafts)).run();
    Snapshot first = tick(1);
    assertThat(List.of(first.tasks(), first.components()))
        .containsExactly(List.of("plan"), List.of("Walking"));
    assertThat(first.variables()).extracting(Simulation.Value::from).containsExactly("Health.hp");
    assertThat(command("setVariable(/walk/hp, 4)").variables().get(0).value()).isEqualTo("4");
    command("answer(" + first.functions().get(0).name() + ", true)");
    assertThat(tick(1).active()).contains("/walk/b");
  }

  @Test
  void wrongCommandsAndFaultsStayOutOfTheScenario() throws IOException {
    tick(1);
    assertThatThrownBy(() -> command("helth = 1")).hasMessageContaining("'health'");
    assertThatThrownBy(() -> command("step(1)")).hasMessageContaining("manual");
    assertThat(command("raise(spin)").fault()).contains("100");
    assertThat(tick(5).frames()).isEqualTo(1);
    save("run.yaml", false);
    assertThat(Scenario.load(folder.resolve("run.yaml"))).singleElement().satisfies(Scenario::run);
  }

  @Test
  void writesOnlyNewScenariosBesideTheMachine() throws IOException {
    tick(1);
    Path other = Files.writeString(folder.resolve("other.yaml"), MACHINE);
    save("run.yaml", false);
    assertThatThrownBy(() -> save("run.yaml", false)).hasMessageContaining("exists");
    assertThatThrownBy(() -> save("other.yaml", true)).hasMessageContaining("holds no scenarios");
    for (String name : List.of("../up.yaml", "sub/down.yaml", "run.sh", ".hidden.yaml", "")) {
      assertThatThrownBy(() -> save(name, true)).hasMessageContaining("plain file name");
    }
    assertThat(other).hasContent(MACHINE);
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("a, b.yaml", "other.yaml", "run.yaml");
  }

  @Test
  void aRunOfUnsavedTextIsNotSaved() throws IOException {
    run =
        simulator
            .start(new Simulator.Start("a, b.yaml", Map.of("a, b.yaml", "states: {idle: {}}")))
            .run();
    assertThatThrownBy(() -> save("run.yaml", false)).hasMessageContaining("Save it first");
  }

  private Snapshot command(String command) {
    return simulator.command(new Simulator.Cue(run, command));
  }

  private Snapshot tick(int frames) {
    return simulator.tick(new Simulator.Tick(run, frames));
  }

  private void save(String name, boolean append) throws IOException {
    simulator.save(new Simulator.Save(run, name, "it's: a run", append));
  }
}
