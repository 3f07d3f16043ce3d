package dev.hfsm.bench.forest;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.bench.world.Hash;
import dev.hfsm.bench.world.Simulation;
import java.util.function.Function;

/** Woodcutters, as one contender runs them. Their entities are numbered from 0. */
public final class Forest implements Simulation {
  /** All that the contenders must agree on about one entity. */
  record Woodcutter(Crew.Step step, float x, float y, int wood, int complaints) {}

  private final Work work;
  private final World world;

  /** Makes the forest for a method of {@code JobBenchmark}. */
  public Forest(String contender, int agents) {
    Function<Work, Crew> crew =
        switch (contender) {
          case "hfsm" -> HfsmCrew::new;
          case "gdxAi" -> TreeCrew::new;
          case "handWritten" -> SwitchCrew::new;
          default -> throw new IllegalArgumentException("The forest has no contender " + contender);
        };
    work = new Work(agents, crew);
    world = work.crew.world(new WorldConfigurationBuilder().with(work));
    for (int agent = 0; agent < agents; agent++) {
      int entity = world.create();
      Cutter cutter = work.cutters.create(entity);
      cutter.seed = Hash.mix(agent + 1);
      cutter.phase = Hash.mix(cutter.seed);
      work.crew.hire(entity);
    }
  }

  @Override
  public void frame() {
    world.process();
  }

  Woodcutter woodcutter(int entity) {
    Cutter cutter = work.cutters.get(entity);
    return new Woodcutter(
        work.crew.step(entity), cutter.x, cutter.y, cutter.wood, cutter.complaints);
  }
}
