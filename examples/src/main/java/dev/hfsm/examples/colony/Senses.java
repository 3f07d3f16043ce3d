package dev.hfsm.examples.colony;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import com.badlogic.gdx.utils.Array;
import org.jspecify.annotations.Nullable;

/** Finds each living unit's nearest enemy. It writes only to components. */
@All(Unit.class)
@SuppressWarnings("NullAway.Init") // Artemis injects the fields.
final class Senses extends IteratingSystem {
  /** A unit looks around once in so many frames. */
  private static final int GLANCE = 10;

  private final Array<Unit> colonists = new Array<>();
  private final Array<Unit> raiders = new Array<>();
  private ComponentMapper<Unit> units;
  private Match match;

  @Override
  protected void begin() {
    colonists.clear();
    raiders.clear();
  }

  @Override
  protected void process(int entity) {
    Unit unit = units.get(entity);
    if (unit.hp > 0) {
      (unit.raider ? raiders : colonists).add(unit);
    }
  }

  @Override
  protected void end() {
    look(colonists, match.realm().frame);
    look(raiders, match.realm().frame);
  }

  private void look(Array<Unit> side, int frame) {
    for (Unit unit : side) {
      if (unit.serial % GLANCE == frame % GLANCE) {
        Unit enemy = nearestEnemy(unit);
        unit.enemyDistance =
            enemy == null ? Float.MAX_VALUE : unit.enemy.set(enemy.at).dst(unit.at);
      }
    }
  }

  /**
   * Each unit misjudges distances in its own way, so that not all pick the same enemy. Ties go to
   * the elder, so that the order of entities does not matter.
   */
  @Nullable Unit nearestEnemy(Unit unit) {
    Unit nearest = null;
    float least = Float.MAX_VALUE;
    for (Unit other : unit.raider ? colonists : raiders) {
      float distance = unit.at.dst2(other.at) * (64 + (unit.serial * 37 + other.serial * 11) % 64);
      if (nearest == null
          || distance < least
          || (distance == least && other.serial < nearest.serial)) {
        nearest = other;
        least = distance;
      }
    }
    return nearest;
  }
}
