package dev.hfsm.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.EntityTransmuterFactory;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.utils.IntBag;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Pins the behaviour of Artemis that the engine relies on, and that its manual does not promise.
 */
class ArtemisFactsTest {
  private final World world = new World();
  private final ComponentMapper<Counted> mapper = world.getMapper(Counted.class);

  public static final class Counted extends PooledComponent {
    int resets;

    @Override
    protected void reset() {
      resets++;
    }
  }

  private List<String> listenTo(Aspect.Builder aspect) {
    List<String> heard = new ArrayList<>();
    world
        .getAspectSubscriptionManager()
        .get(aspect)
        .addSubscriptionListener(
            new EntitySubscription.SubscriptionListener() {
              @Override
              public void inserted(IntBag entities) {
                heard.add("inserted");
              }

              @Override
              public void removed(IntBag entities) {
                heard.add("removed");
              }
            });
    return heard;
  }

  @Test
  void removingAndAddingBetweenFlushesOnlyResets() {
    int entity = world.create();
    Counted component = mapper.create(entity);
    world.process();
    List<String> heard = listenTo(Aspect.all(Counted.class));
    mapper.remove(entity);
    assertThat(mapper.create(entity)).isSameAs(component);
    world.process();
    assertThat(heard).isEmpty();
    assertThat(component.resets).isEqualTo(1);
  }

  @Test
  void onlyTheSubscriptionOfAllHearsOfAnEntityThatNoFlushSaw() {
    List<String> all = listenTo(Aspect.all());
    List<String> counted = listenTo(Aspect.all(Counted.class));
    int entity = world.create();
    mapper.create(entity);
    world.delete(entity);
    world.process();
    assertThat(all).containsExactly("removed");
    assertThat(counted).isEmpty();
  }

  @Test
  void onADeletedEntityATransmuterDoesNothingAndAMapperLeaks() {
    int entity = world.create();
    world.delete(entity);
    new EntityTransmuterFactory(world).add(Counted.class).build().transmute(entity);
    assertThat(mapper.has(entity)).isFalse();
    assertThat(world.getEntityManager().isActive(entity)).isTrue();
    mapper.create(entity);
    world.process();
    assertThat(world.create()).isEqualTo(entity);
    assertThat(mapper.has(entity)).isTrue();
  }
}
