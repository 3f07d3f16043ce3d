package dev.hfsm.internal.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hfsm.MachineCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MachineCheckTest {
  @TempDir Path folder;

  @Test
  void errorsFailAndWarningsFailOnlyWhenStrict() throws IOException {
    Files.writeString(folder.resolve("broken.yaml"), "stats: {a: }");
    Files.writeString(folder.resolve("flawed.yaml"), "states: {a: , b: }");
    Files.writeString(folder.resolve("test.yaml"), "{machine: flawed.yaml, steps: {do: start()}}");
    List<MachineCheck> checks = MachineCheck.load(folder);
    assertThat(checks)
        .extracting(MachineCheck::file)
        .containsExactly(folder.resolve("broken.yaml"), folder.resolve("flawed.yaml"));
    assertThatThrownBy(checks.get(0)::run)
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("broken.yaml:1:1: error");
    checks.get(1).run();
    assertThatThrownBy(checks.get(1)::runStrict).hasMessageContaining("unreachable");
  }

  @Test
  void findingNothingFails() {
    assertThatThrownBy(MachineCheck.load(folder).get(0)::run).hasMessageContaining("no machine");
  }
}
