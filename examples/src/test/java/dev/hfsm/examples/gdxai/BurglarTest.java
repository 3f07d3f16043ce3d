package dev.hfsm.examples.gdxai;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.badlogic.gdx.ai.btree.BehaviorTree;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import org.junit.jupiter.api.Test;

class BurglarTest {
  private static final int BURGLARS = 50;

  @Test
  void bothLibrariesDoTheSameDeedsInTheSameOrder() {
    Machine machine = HfsmBurglar.machine();
    World world = new World(new WorldConfigurationBuilder().with(new HfsmPlugin(machine)).build());
    ComponentMapper<Burglar> burglars = world.getMapper(Burglar.class);
    for (int i = 0; i < BURGLARS; i++) {
      int entity = world.create();
      burglars.create(entity).luck.setSeed(entity);
      world.getSystem(Hfsm.class).add(entity, machine);
    }
    world.setDelta(1 / 60f);
    for (int frame = 0; frame < 500; frame++) {
      world.process();
    }

    for (int entity = 0; entity < BURGLARS; entity++) {
      Burglar twin = new Burglar();
      twin.luck.setSeed(entity);
      BehaviorTree<Burglar> tree = GdxBurglar.tree(twin);
      for (int frame = 0; frame < 500; frame++) {
        tree.step();
      }
      // A tree can do several deeds in one frame, so it gets further.
      assertThat(burglars.get(entity).deeds)
          .contains("walk", "hide", "unlock", "kick", "loot")
          .hasSizeGreaterThan(300)
          .isEqualTo(twin.deeds.subList(0, burglars.get(entity).deeds.size()));
    }
  }
}
