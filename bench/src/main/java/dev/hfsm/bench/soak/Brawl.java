package dev.hfsm.bench.soak;

import com.artemis.World;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineBuilder;
import dev.hfsm.StateBuilder;
import dev.hfsm.bench.world.Simulation;
import dev.hfsm.bench.world.Worlds;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.IntVar;
import dev.hfsm.chart.State;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import java.util.Arrays;
import java.util.Random;

/**
 * Entities that come and go with work outstanding: delayed events that carry messages, stacks,
 * queued pushes and references to each other. Hooks delete them, and so does the game.
 */
final class Brawl implements Simulation {
  private static final int CALLS_PER_FRAME = 12;

  private final Random random = new Random(1);
  private final int[] seats;
  private final IntVar seat;
  private final EntityVar rival;
  private final Event hit;
  private final Machine machine;
  private final State stunned;
  private final World world;
  private final Hfsm hfsm;
  private long started;
  private long stopped;
  private long deletedByHooks;

  Brawl(int entities) {
    seats = new int[entities];
    Arrays.fill(seats, EntityVar.NONE);
    MachineBuilder brawler = new MachineBuilder("brawler");
    seat = brawler.intVar("seat", 0);
    rival = brawler.entityVar("rival");
    hit = brawler.event("hit");
    brawler.intVar("health", 8);
    brawler
        .onEnter(agent -> started++)
        .onExit(agent -> stopped++)
        .handle(hit, "health = health - 1");
    brawler.any().to("down").when("health <= 0");
    brawler.state("circle").push("stunned").on(hit).to("attack").when("after(0.2, 1)");
    StateBuilder attack = brawler.state("attack");
    attack.to("circle").when("rival == none or after(1)");
    attack.state("windup").onEnter("send(hit, 0, 2)").to("strike").after(0.3f);
    attack.state("strike").onEnter(this::strike).onExit("pushQueued(stunned)");
    brawler.state("stunned").pop().after(0.25f);
    brawler.state("down").onEnter(agent -> deleteFromHook(agent.entity()));
    machine = brawler.build();
    stunned = machine.state("stunned");
    world = Worlds.of(new HfsmPlugin(machine));
    hfsm = world.getSystem(Hfsm.class);
  }

  @Override
  public void frame() {
    for (int i = 0; i < seats.length; i++) {
      if (seats[i] == EntityVar.NONE) {
        seats[i] = world.create();
        hfsm.add(seats[i], machine);
        hfsm.set(seats[i], seat, i);
      }
    }
    for (int call = 0; call < CALLS_PER_FRAME; call++) {
      int entity = anyone();
      if (entity != EntityVar.NONE) {
        disturb(entity);
      }
    }
    world.process();
  }

  private void disturb(int entity) {
    switch (random.nextInt(16)) {
      case 0 -> delete(entity);
      case 1 -> hfsm.restart(entity);
      case 2 -> hfsm.raise(entity, hit);
      case 3 -> hfsm.pushQueued(entity, stunned, null, new byte[64]);
      case 4 -> hfsm.cancel(entity, hit);
      case 5 -> hfsm.setInterval(entity, 1 + random.nextInt(4));
      case 6, 7, 8, 9 -> hfsm.send(entity, hit, 1, random.nextFloat(10), new byte[64]);
      default -> hfsm.set(entity, rival, anyone());
    }
  }

  private void strike(Agent agent) {
    int other = agent.get(rival);
    if (other != EntityVar.NONE && hfsm.has(other)) {
      if (random.nextInt(4) == 0) {
        deleteFromHook(other);
      } else {
        hfsm.raise(other, hit);
      }
    }
  }

  private void deleteFromHook(int entity) {
    deletedByHooks++;
    delete(entity);
  }

  private void delete(int entity) {
    int own = hfsm.get(entity, seat);
    if (seats[own] == entity) {
      seats[own] = EntityVar.NONE;
      world.delete(entity);
    }
  }

  private int anyone() {
    return seats[random.nextInt(seats.length)];
  }

  long started() {
    return started;
  }

  long deletedByHooks() {
    return deletedByHooks;
  }

  /** Deletes everyone, and returns how many starts were not matched by a stop. */
  long end() {
    Arrays.stream(seats).filter(entity -> entity != EntityVar.NONE).forEach(this::delete);
    world.process();
    return started - stopped;
  }
}
