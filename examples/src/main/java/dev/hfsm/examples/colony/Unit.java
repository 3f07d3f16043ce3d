package dev.hfsm.examples.colony;

import com.artemis.Component;
import com.badlogic.gdx.math.Vector2;

/** The body of a worker or a fighter. Machines read its public fields. */
public final class Unit extends Component {
  public int hp;
  public float enemyDistance = Float.MAX_VALUE;

  /** Its number by birth. Unlike the entity's id, that is the same after a load. */
  int serial;

  boolean raider;
  final Vector2 at = new Vector2();
  final Vector2 enemy = new Vector2();
  final Vector2 goal = new Vector2();

  /** The corners of the way to the goal, and how many it has passed. */
  Vector2[] route = {};

  int passed;

  /** The house that it builds. */
  int site;
}
