package dev.hfsm.bench.crowd;

import dev.hfsm.bench.world.Hash;

/** What the guards sense, frame by frame. Agents are numbered from 0, like their entities. */
public final class Inputs {
  private static final int CALM_STRIDE = 100;
  private static final int NOISE_STRIDE = 400;
  private static final int HURT_STRIDE = 32;

  private final boolean everyoneSenses;
  private final int[] phase;
  private final int[] speed;
  private long frame;

  /** Works out the phases and speeds, which is not part of a frame's time. */
  public Inputs(int agents, Load load) {
    everyoneSenses = load == Load.BUSY;
    phase = new int[agents];
    speed = new int[agents];
    for (int agent = 0; agent < agents; agent++) {
      phase[agent] = Hash.mix(agent) & 4095;
      speed[agent] = 2 + (Hash.mix(agent) >>> 12) % 5;
    }
  }

  /** Makes the writes of the next frame. */
  public void writeNext(Guards guards) {
    frame++;
    int agents = phase.length;
    if (everyoneSenses) {
      guards.senseAll(this);
    } else {
      for (int agent = (int) (frame % CALM_STRIDE); agent < agents; agent += CALM_STRIDE) {
        guards.setDistance(agent, distance(agent));
      }
    }
    for (int agent = (int) (frame * 7 % NOISE_STRIDE); agent < agents; agent += NOISE_STRIDE) {
      guards.hearNoise(agent);
    }
    for (int agent = (int) (frame % HURT_STRIDE); agent < agents; agent += HURT_STRIDE) {
      if (distance(agent) < 10) {
        guards.hurt(agent, 9);
      }
    }
  }

  int agents() {
    return phase.length;
  }

  float distance(int agent) {
    return Math.abs(((phase[agent] + (int) frame * speed[agent]) & 4095) - 2048) * 40f / 2048;
  }
}
