package dev.hfsm;

import com.artemis.World;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.runtime.internal.saved.Checksum;
import dev.hfsm.runtime.internal.saved.Copy;
import dev.hfsm.runtime.internal.saved.Rollback;
import dev.hfsm.runtime.internal.world.Engine;
import java.util.function.IntUnaryOperator;

/**
 * A copy in memory of all state machines of one world, for rollback and replays. Capture into it
 * again and again: once it has grown to the world's size, none of its calls allocates. Messages and
 * the values of {@code object} variables are kept by reference.
 *
 * <p>Call it on the world's thread, between frames. Capturing and restoring copy whole columns, and
 * first let pending deletions take effect, as the next frame would.
 */
public final class Snapshot {
  private final Copy copy;
  private final Rollback rollback;
  private final Checksum checksum;

  /** Makes an empty one. */
  public Snapshot(World world) {
    Engine engine = Engine.of(world);
    copy = new Copy(engine);
    rollback = new Rollback(engine, copy);
    checksum = new Checksum(copy);
  }

  /** Copies the world's present state over what this held. */
  public void capture() {
    copy.capture();
  }

  /**
   * Puts every machine back as it was, without a hook. An entity that has got a machine since loses
   * it, and one that has lost its machine gets it back. One that has been deleted stays so.
   *
   * @return how many entities are missing because they have been deleted
   * @throws IllegalStateException if nothing is captured, or a machine has been replaced since
   */
  public int restore() {
    return restore(deleted -> EntityVar.NONE);
  }

  /**
   * Restores, and has the game bring deleted entities back.
   *
   * @param revive is asked once, before anything changes, about each entity that had a machine or
   *     was in a variable and has been deleted. It gets the id at the capture, and gives the entity
   *     that takes its place, or {@link EntityVar#NONE}
   * @return how many entities with a machine got none in their place
   */
  public int restore(IntUnaryOperator revive) {
    return rollback.restore(revive);
  }

  /**
   * Returns a hash of what was captured, which is the same in every JVM that has run the same calls
   * on this version of the library. Of an object it sees only that there is one. It visits every
   * entity, and so costs more than capturing does.
   */
  public long checksum() {
    return checksum.compute();
  }
}
