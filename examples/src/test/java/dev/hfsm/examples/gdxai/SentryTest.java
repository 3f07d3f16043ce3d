package dev.hfsm.examples.gdxai;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.badlogic.gdx.ai.msg.MessageDispatcher;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class SentryTest {
  /** Sums of this are exact, so gdx-ai's summed timer ends on the same frame as after(). */
  private static final float DELTA = 1 / 16f;

  @Test
  void bothLibrariesAgreeInEveryFrame() {
    Machine machine = HfsmSentry.machine();
    FloatVar distance = machine.floatVar("distance");
    World world = new World(new WorldConfigurationBuilder().with(new HfsmPlugin(machine)).build());
    Hfsm hfsm = world.getSystem(Hfsm.class);
    ComponentMapper<Sentry> sentries = world.getMapper(Sentry.class);
    Map<Integer, GdxSentry> twins = new LinkedHashMap<>();
    for (int i = 0; i < 100; i++) {
      int entity = world.create();
      sentries.create(entity);
      hfsm.add(entity, machine);
      hfsm.start(entity);
      twins.put(entity, new GdxSentry());
    }

    MessageDispatcher dispatcher = new MessageDispatcher();
    Random random = new Random(1);
    Set<String> changes = new TreeSet<>();
    world.setDelta(DELTA);
    for (int frame = 0; frame < 1000; frame++) {
      twins.forEach(
          (entity, twin) -> {
            if (random.nextInt(30) == 0) {
              twin.sentry.distance = random.nextInt(40);
              hfsm.set(entity, distance, twin.sentry.distance);
            }
            String before = twin.mind.getCurrentState().name();
            if (random.nextInt(100) == 0) {
              dispatcher.dispatchMessage(null, twin, GdxSentry.NOISE);
              hfsm.raise(entity, "noise");
            }
            twin.update(DELTA);
            if (!before.equals(twin.mind.getCurrentState().name())) {
              changes.add(before + ">" + twin.mind.getCurrentState());
            }
          });
      world.process();
      twins.forEach(
          (entity, twin) -> {
            assertThat(hfsm.state(entity).name())
                .isEqualToIgnoringCase(twin.mind.getCurrentState().name());
            assertThat(sentries.get(entity).shouts).isEqualTo(twin.sentry.shouts);
          });
    }
    assertThat(changes)
        .containsExactlyInAnyOrder(
            "PATROL>REST",
            "REST>PATROL",
            "PATROL>CHASE",
            "REST>CHASE",
            "PATROL>SEARCH",
            "REST>SEARCH",
            "SEARCH>PATROL",
            "CHASE>SEARCH");
  }
}
