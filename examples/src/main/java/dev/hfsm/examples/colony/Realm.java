package dev.hfsm.examples.colony;

import com.artemis.Component;
import com.badlogic.gdx.math.Vector2;

/** What belongs to no unit. The match's entity has it, so it is saved with the rest. */
public final class Realm extends Component {
  /** The frames that one builder would need for a house. */
  static final int HOUSE = 52_000;

  public int workers;
  public int raiders;
  public int unbuilt = Land.SITES.size();

  int frame;
  int births;
  final int[] built = new int[Land.SITES.size()];

  /** Where the army gathers. */
  final Vector2 flag = Land.HALL.cpy();
}
