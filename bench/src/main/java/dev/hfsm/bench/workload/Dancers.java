package dev.hfsm.bench.workload;

import dev.hfsm.MachineBuilder;
import dev.hfsm.bench.world.GdxState;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A ring of four states. In each frame a trigger moves a scattered half of the crowd on. */
final class Dancers extends Game {
  private static final int POSES = 4;
  private static final int HALVES = 7;

  private final int[][] halves = new int[HALVES][];

  Dancers(int agents) {
    super(agents);
    for (int i = 0; i < HALVES; i++) {
      halves[i] = Arrays.stream(scattered(i)).limit(agents / 2).sorted().toArray();
    }
  }

  @Override
  void write(Population population) {
    for (int entity : halves[frame % HALVES]) {
      population.cue(entity);
    }
  }

  private void strike(int entity) {
    totals[entity]++;
  }

  @Override
  Population hfsm() {
    MachineBuilder dancer = new MachineBuilder("dancer");
    for (int pose = 0; pose < POSES; pose++) {
      dancer
          .state("pose" + pose)
          .onEnter(agent -> strike(agent.entity()))
          .to("pose" + (pose + 1) % POSES)
          .when("cue");
    }
    return new HfsmPopulation(dancer);
  }

  @Override
  Population gdxAi() {
    List<Pose> poses = Stream.generate(Pose::new).limit(POSES).toList();
    for (int pose = 0; pose < POSES; pose++) {
      poses.get(pose).next = poses.get((pose + 1) % POSES);
    }
    return new GdxSystem(List.of(poses)).population();
  }

  private final class Pose implements GdxState<GdxActor> {
    Pose next = this;

    @Override
    public void enter(GdxActor actor) {
      strike(actor.entity);
    }

    @Override
    public void update(GdxActor actor) {
      if (actor.cue) {
        actor.cue = false;
        actor.machine.changeState(next);
      }
    }
  }

  @Override
  Population handWritten() {
    return new Switch().population();
  }

  private final class Switch extends PeerPopulation<Actor> {
    Switch() {
      super(Actor.class);
    }

    @Override
    void start(int entity, Actor actor, int agent) {
      strike(entity);
    }

    @Override
    protected void process(int entity) {
      Actor actor = get(entity);
      if (actor.cue) {
        actor.cue = false;
        actor.state = (actor.state + 1) % POSES;
        strike(entity);
      }
    }
  }
}
