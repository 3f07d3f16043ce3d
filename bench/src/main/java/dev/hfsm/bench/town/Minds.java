package dev.hfsm.bench.town;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;

/** What decides for the people of a town: the part in which the contenders differ. */
interface Minds {
  /** Makes the world, with the minds' systems after the game's. */
  World world(WorldConfigurationBuilder game);

  /** Gives an entity a mind, which starts in the coming frame. */
  void add(int entity, Kind kind);

  Activity activity(int entity);

  /** Returns how often anyone has begun an activity, which is what the listener counts. */
  long entries(Activity activity);
}
