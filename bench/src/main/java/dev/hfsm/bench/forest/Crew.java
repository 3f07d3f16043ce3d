package dev.hfsm.bench.forest;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;

/** What decides for the woodcutters: the part in which the contenders differ. */
interface Crew {
  /** The seconds after which a walk is given up. */
  float PATIENCE = 6;

  /** The seconds that felling a tree takes. */
  float CHOPPING = 2;

  /** The innermost states. A finished job is still {@code GATHER} for a frame. */
  enum Step {
    IDLE,
    PLAN,
    WALK,
    CHOP,
    GATHER,
    FLEE
  }

  /** Makes the world, with the crew's systems after the game's. */
  World world(WorldConfigurationBuilder game);

  void hire(int entity);

  /** Tells someone who has no order to fetch wood. */
  void order(int entity);

  void setDanger(int entity, boolean danger);

  /** Answers a search for a path, which may have been given up since. */
  void answer(int entity, long ticket, boolean found);

  Step step(int entity);
}
