package dev.hfsm.internal.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.hfsm.Scenario;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ProjectScenariosTest {
  private static final Path FOLDER = Path.of("../scenarios");
  private static final List<Scenario> SCENARIOS = Scenario.load(FOLDER);

  @TestFactory
  Stream<DynamicTest> alone() {
    return SCENARIOS.stream().map(each -> dynamicTest(each.name(), each::run));
  }

  @TestFactory
  Stream<DynamicTest> amongOthers() {
    return SCENARIOS.stream().map(each -> dynamicTest(each.name(), () -> each.runAmong(150)));
  }

  @TestFactory
  Stream<DynamicTest> withoutSleep() {
    return ScriptFiles.read(FOLDER).stream()
        .map(each -> dynamicTest(each.name(), () -> assertThat(each.play(0, false)).isEmpty()));
  }
}
