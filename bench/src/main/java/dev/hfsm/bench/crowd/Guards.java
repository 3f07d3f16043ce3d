package dev.hfsm.bench.crowd;

/** A contender's world of agents that run {@code machines/guard.yaml}. */
public interface Guards extends Agents {
  /** Writes every agent's distance. */
  default void senseAll(Inputs inputs) {
    for (int agent = 0, agents = inputs.agents(); agent < agents; agent++) {
      setDistance(agent, inputs.distance(agent));
    }
  }

  /** Sets the trigger {@code noise}. */
  void hearNoise(int agent);

  /** Lowers {@code health}. */
  void hurt(int agent, float damage);

  /** Returns an agent's variables and its total of {@code move}. */
  Values values(int agent);

  /** What the contenders must agree on, besides the state. */
  record Values(float health, float distance, int ammo, float moved) {}
}
