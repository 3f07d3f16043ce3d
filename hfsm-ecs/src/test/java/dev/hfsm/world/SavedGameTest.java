package dev.hfsm.world;

import static dev.hfsm.world.Arena.file;
import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.io.SaveFileFormat;
import com.artemis.managers.WorldSerializationManager;
import com.artemis.utils.IntBag;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineSerializer;
import dev.hfsm.Vocabulary;
import dev.hfsm.chart.Tag;
import dev.hfsm.runtime.Machine;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

/** A job in the middle of its work, saved with the game's components by Artemis. */
class SavedGameTest {
  public static final class Trip extends Component {
    public int left;
  }

  private int searches;
  private final Machine courier =
      file("""
          events: order
          variables: {left: {type: int, from: Trip.left}}
          states:
            trip:
              type: sequence
              tags: busy
              components: Trip
              defer: order
              states: {plan: {task: find()}, walk: {succeedWhen: left == 0}}
              transitions: {to: idle, when: succeeded()}
            idle: {transitions: {to: served, event: order}}
            served: {}
          """)
          .bind(new Vocabulary().components(Trip.class))
          .task(
              "find",
              (agent, ticket) -> {
                if (++searches > 1) {
                  agent.hfsm().succeed(ticket);
                }
              })
          .build();

  private Arena arena(WorldSerializationManager saver) {
    Arena arena = new Arena(new HfsmPlugin(courier), saver);
    saver.setSerializer(new MachineSerializer(arena.world));
    return arena;
  }

  @Test
  void itGoesOnWithItsComponentsDataItsTaskAndItsOrders() {
    WorldSerializationManager saver = new WorldSerializationManager();
    Arena before = arena(saver);
    int entity = before.started(courier);
    before.part(entity, Trip.class).left = 7;
    before.hfsm.raise(entity, "order");
    before.tick();
    IntBag everyone = new IntBag();
    everyone.addAll(before.world.getAspectSubscriptionManager().get(Aspect.all()).getEntities());
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    saver.save(out, new SaveFileFormat(everyone));

    WorldSerializationManager loader = new WorldSerializationManager();
    Arena after = arena(loader);
    int twin =
        loader
            .load(new ByteArrayInputStream(out.toByteArray()), SaveFileFormat.class)
            .entities
            .get(0);
    assertThat(after.hfsm.hasTag(twin, new Tag("busy"))).isTrue();
    after.tick(5);
    assertThat(after.hfsm.path(twin)).isEqualTo("/trip/walk");
    assertThat(after.hfsm.valueOf(twin, "left")).isEqualTo(7);
    after.part(twin, Trip.class).left = 0;
    after.tick(3);
    assertThat(after.hfsm.path(twin)).isEqualTo("/served");
    assertThat(after.has(twin, Trip.class)).isFalse();
    assertThat(searches).isEqualTo(2);
  }
}
