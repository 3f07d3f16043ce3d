package dev.hfsm.bench.forest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.bench.forest.Forest.Woodcutter;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForestTest {
  private static final int AGENTS = 500;

  @ParameterizedTest
  @ValueSource(strings = {"gdxAi", "hfsm"})
  void aContenderAgreesWithTheSwitchInEveryFrame(String contender) {
    Forest peer = new Forest("handWritten", AGENTS);
    Forest forest = new Forest(contender, AGENTS);
    Set<Crew.Step> seen = EnumSet.noneOf(Crew.Step.class);
    for (int frame = 1; frame <= 4000; frame++) {
      peer.frame();
      forest.frame();
      List<Woodcutter> expected = all(peer);
      assertThat(all(forest)).as("frame %d", frame).isEqualTo(expected);
      expected.forEach(each -> seen.add(each.step()));
    }
    assertThat(seen).contains(Crew.Step.values());
    assertThat(all(peer)).anyMatch(each -> each.wood() > 0 && each.complaints() > 0);
  }

  private static List<Woodcutter> all(Forest forest) {
    return IntStream.range(0, AGENTS).mapToObj(forest::woodcutter).toList();
  }
}
