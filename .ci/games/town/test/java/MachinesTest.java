import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.hfsm.MachineCheck;
import dev.hfsm.Scenario;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class MachinesTest {
  @TestFactory
  Stream<DynamicTest> machines() {
    return MachineCheck.load(Path.of("src/main/resources/machines")).stream()
        .map(each -> dynamicTest(each.name(), each::run));
  }

  @TestFactory
  Stream<DynamicTest> scenarios() {
    return Scenario.load(Path.of("src/test/scenarios")).stream()
        .map(each -> dynamicTest(each.name(), each::run));
  }
}
