package dev.hfsm.bench.workload;

import dev.hfsm.bench.crowd.Contender;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Random;
import java.util.stream.IntStream;

/** A workload's inputs and callbacks, which all contenders share, and its machine in each. */
abstract class Game {
  /** Each agent's entity. */
  final int[] entities;

  /** What the callbacks have added up, by entity. It has room for ids that await reuse. */
  final float[] totals;

  int frame;

  Game(int agents) {
    entities = new int[agents];
    totals = new float[agents + agents / 50 + 1];
  }

  abstract Population hfsm();

  abstract Population gdxAi();

  abstract Population handWritten();

  /** Makes the writes of the current frame. */
  void write(Population population) {}

  /** Prepares an agent that has just been made. */
  void spawned(Population population, int entity) {}

  /** Makes a contender's world and fills it. Those without a form here get the hand-written one. */
  final Population populate(Contender contender) {
    Population population =
        switch (contender) {
          case HFSM, HFSM_TUNED -> hfsm();
          case GDX_AI -> gdxAi();
          case HAND_WRITTEN, STATELESS4J, INPUTS_ONLY -> handWritten();
        };
    for (int agent = 0; agent < entities.length; agent++) {
      entities[agent] = population.spawn(agent);
      spawned(population, entities[agent]);
    }
    return population;
  }

  final void frame(Population population) {
    frame++;
    write(population);
    population.process();
  }

  /** Returns the agents in a scattered order, the same in every run. */
  final int[] scattered(int seed) {
    int[] agents = IntStream.range(0, entities.length).toArray();
    return IntArrays.shuffle(agents, new Random(seed));
  }
}
