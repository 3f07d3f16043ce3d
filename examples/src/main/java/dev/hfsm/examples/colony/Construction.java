package dev.hfsm.examples.colony;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;

/** Raises the houses. It knows nothing of machines, and sees exactly those who build. */
@All({Building.class, Unit.class})
@SuppressWarnings("NullAway.Init") // Artemis injects the fields.
final class Construction extends IteratingSystem {
  private ComponentMapper<Unit> units;
  private Match match;

  @Override
  protected void process(int entity) {
    Realm realm = match.realm();
    if (++realm.built[units.get(entity).site] == Realm.HOUSE) {
      realm.unbuilt--;
    }
  }
}
