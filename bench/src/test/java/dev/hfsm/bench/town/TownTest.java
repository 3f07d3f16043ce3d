package dev.hfsm.bench.town;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.bench.town.Town.Person;
import dev.hfsm.bench.world.Simulation;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TownTest {
  private static final int AGENTS = 1000;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void allContendersEndInTheSameState(boolean aged) {
    Town peer = run("handWritten", aged);
    assertThat(peer.people()).hasSize(AGENTS).anyMatch(person -> person.delivered() > 0);
    assertThat(peer.people()).extracting(Person::activity).contains(Activity.values());
    for (String contender :
        List.of(
            "gdxAi",
            "hfsm",
            "hfsmPlain",
            "hfsmMeasures",
            "hfsmLambdas",
            "hfsmFields",
            "hfsmThreads")) {
      Town town = run(contender, aged);
      assertThat(town.people()).as(contender).isEqualTo(peer.people());
      assertThat(town.entries()).as(contender).isEqualTo(peer.entries());
      town.world().dispose();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"handWritten", "gdxAi", "hfsm"})
  void aPanicChangesEveryonesStateInOneFrame(String contender) {
    Town town = run(contender, false);
    for (Activity next : List.of(Activity.FLEE, Activity.IDLE, Activity.FLEE)) {
      town.panic();
      town.frame();
      assertThat(town.people()).extracting(Person::activity).containsOnly(next);
    }
  }

  private static Town run(String contender, boolean aged) {
    Town town = new Town(contender, AGENTS).populate();
    if (aged) {
      town.age();
    }
    town.run(2 * Simulation.WARM_UP_FRAMES);
    return town;
  }
}
