package dev.hfsm.bench.crowd;

import com.artemis.Component;
import com.artemis.World;
import dev.hfsm.bench.world.Simulation;
import dev.hfsm.bench.world.Worlds;
import org.openjdk.jol.info.GraphStats;

/**
 * The bytes of a guard, by JOL: all that a contender's world reaches after a busy warm-up, less a
 * world of as many bare entities (Artemis's own arrays) and less the game's array for {@code move}.
 */
public final class Footprint {
  /** What a guard of this library may take. */
  public static final int MOST_BYTES = 160;

  static {
    // Lets JOL read lambdas and records, and keeps it from attaching tools to the JVM.
    System.setProperty("jol.magicFieldOffset", "true");
    System.setProperty("jol.skipDynamicAttach", "true");
    System.setProperty("jol.skipHotspotSAAttach", "true");
  }

  /** Fills a mapper's array in the bare world. Its instances are taken off again. */
  public static final class Marker extends Component {}

  private Footprint() {}

  /** Returns a guard's bytes in a full table, less the fixed costs that a crowd of one has too. */
  public static double perGuard(Contender contender) {
    int agents = fullSize(contender);
    long crowd = bytes(contender, agents, Simulation.WARM_UP_FRAMES);
    return (crowd - bytes(contender, 1, Simulation.WARM_UP_FRAMES)) / (agents - 1.0);
  }

  /** Bisects for the last size before a leap in memory: there the table has no spare capacity. */
  private static int fullSize(Contender contender) {
    int low = 1 << 12;
    int high = 2 * low;
    long lowBytes = bytes(contender, low, 1);
    long highBytes = bytes(contender, high, 1);
    while (high - low > 1) {
      int middle = (low + high) / 2;
      long middleBytes = bytes(contender, middle, 1);
      if (middleBytes - lowBytes > highBytes - middleBytes) {
        high = middle;
        highBytes = middleBytes;
      } else {
        low = middle;
        lowBytes = middleBytes;
      }
    }
    return low;
  }

  private static long bytes(Contender contender, int agents, int frames) {
    Guards guards = contender.guards(agents);
    Inputs inputs = new Inputs(agents, Load.BUSY);
    for (int frame = 0; frame < frames; frame++) {
      inputs.writeNext(guards);
      guards.process();
    }
    return deepSize(guards) - bareWorld(agents) - deepSize(new float[agents]);
  }

  private static long bareWorld(int agents) {
    World world = Worlds.of();
    for (int agent = 0; agent < agents; agent++) {
      world.getMapper(Marker.class).create(world.create());
    }
    world.process();
    return deepSize(world) - agents * deepSize(new Marker());
  }

  private static long deepSize(Object root) {
    return GraphStats.parseInstance(root).totalSize();
  }
}
