package dev.hfsm.bench.crowd;

import dev.hfsm.runtime.Batch;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;

/** This library with what it offers for speed: a column write, and {@code move} in batches. */
final class TunedGuards extends HfsmGuards {
  private final float[] distances;

  TunedGuards(int agents) {
    super(new float[agents], TunedGuards::machine);
    distances = new float[agents];
  }

  private static Machine machine(float[] moved) {
    return file().batchAction("move", batch -> move(batch, moved), Parameter.FLOAT).build();
  }

  private static void move(Batch batch, float[] moved) {
    float speed = batch.floatArgument(0);
    for (int i = 0, size = batch.size(); i < size; i++) {
      moved[batch.entity(i)] += speed * batch.delta(i);
    }
  }

  @Override
  public void senseAll(Inputs inputs) {
    for (int agent = 0; agent < distances.length; agent++) {
      distances[agent] = inputs.distance(agent);
    }
    hfsm.setAll(machine, distance, distances);
  }
}
