package dev.hfsm.bench.crowd;

/** The writes into plain arrays and nothing else: the floor under everyone. */
final class InputsOnly implements Guards {
  private final float[] distance;
  private final float[] health;
  private final boolean[] noise;

  InputsOnly(int agents) {
    distance = new float[agents];
    health = new float[agents];
    noise = new boolean[agents];
  }

  @Override
  public void setDistance(int agent, float value) {
    distance[agent] = value;
  }

  @Override
  public void hearNoise(int agent) {
    noise[agent] = true;
  }

  @Override
  public void hurt(int agent, float damage) {
    health[agent] -= damage;
  }

  @Override
  public void process() {}

  @Override
  public String state(int agent) {
    return "";
  }

  @Override
  public Values values(int agent) {
    return new Values(health[agent], distance[agent], 0, 0);
  }
}
