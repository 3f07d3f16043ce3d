package dev.hfsm.bench.field;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WardTest {
  private static final int AGENTS = 1000;

  @ParameterizedTest
  @ValueSource(ints = {1, 30})
  void allWaysToReadAFieldEndInTheSameStates(int stride) {
    assertThat(states("field", stride))
        .contains("/well", "/ill")
        .isEqualTo(states("copied", stride))
        .isEqualTo(states("condition", stride));
  }

  private static List<String> states(String contender, int stride) {
    Ward ward = new Ward(contender, AGENTS, stride);
    ward.run(700);
    return IntStream.range(0, AGENTS).mapToObj(ward::state).toList();
  }
}
