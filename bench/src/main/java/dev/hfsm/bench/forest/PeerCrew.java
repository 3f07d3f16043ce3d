package dev.hfsm.bench.forest;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.annotations.SkipWire;
import dev.hfsm.bench.world.PeerSystem;
import dev.hfsm.bench.world.Worlds;

/** A peer's system. Orders and answers are flags, and a ticket is a count of searches. */
abstract class PeerCrew<J extends Job> extends PeerSystem<J> implements Crew {
  @SkipWire final Work work;

  PeerCrew(Class<J> type, Work work) {
    super(type);
    this.work = work;
  }

  @Override
  public final World world(WorldConfigurationBuilder game) {
    return Worlds.of(game.with(this));
  }

  @Override
  public final void order(int entity) {
    get(entity).ordered = true;
  }

  @Override
  public final void setDanger(int entity, boolean danger) {
    get(entity).danger = danger;
  }

  @Override
  public final void answer(int entity, long ticket, boolean found) {
    Job job = get(entity);
    if (job.ticket == ticket) {
      job.answered = true;
      job.found = found;
    }
  }

  final void search(int entity, Job job) {
    job.answered = false;
    work.findPath(entity, ++job.ticket);
  }
}
