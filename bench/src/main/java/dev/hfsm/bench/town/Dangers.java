package dev.hfsm.bench.town;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;

/**
 * The town's input: enemies that come and go. Sensing is spread over frames, as games do, which
 * also keeps this work that all contenders share from hiding their differences.
 */
@SuppressWarnings("NullAway.Init") // Artemis injects the mapper.
final class Dangers extends BaseSystem {
  static final float FAR = 100;
  private static final int STRIDE = 30;

  private final int ids;
  private ComponentMapper<Senses> senses;
  private int frame;

  /** Takes the number of entity ids that the town can use. */
  Dangers(int ids) {
    this.ids = ids;
  }

  @Override
  protected void processSystem() {
    frame++;
    for (int entity = frame % STRIDE; entity < ids; entity += STRIDE) {
      Senses sensed = senses.getSafe(entity, null);
      if (sensed != null) {
        sensed.threat = Math.abs(((sensed.phase + frame) & 2047) - 1024) * FAR / 1024;
      }
    }
  }
}
