package dev.hfsm.examples.colony;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import com.badlogic.gdx.math.Vector2;
import dev.hfsm.chart.Event;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;

/** Keeps the realm's counts, and has what the match's machine calls and the player orders. */
@All(Realm.class)
@SuppressWarnings("NullAway.Init") // Artemis injects the fields.
final class Match extends IteratingSystem {
  private static final Event RALLY = new Event("rally");
  private static final Event BELL = new Event("bell");

  private ComponentMapper<Realm> realms;
  private ComponentMapper<Unit> units;
  private Hfsm hfsm;

  @Override
  protected void initialize() {
    int entity = world.create();
    realms.create(entity);
    hfsm.add(entity, hfsm.machine("match"));
  }

  @Override
  protected void process(int entity) {
    Realm realm = realms.get(entity);
    realm.frame++;
    realm.workers = living("worker");
    realm.raiders = living("raider");
  }

  private int living(String machine) {
    return hfsm.count(hfsm.machine(machine).state("alive"));
  }

  int entity() {
    return getEntityIds().get(0);
  }

  Realm realm() {
    return realms.get(entity());
  }

  /** Makes some units of a machine: raiders at the wave's camp, and others round the hall. */
  void spawn(Agent match) {
    Machine machine = hfsm.machine(match.stringArgument(0));
    for (int i = 0; i < match.intArgument(1); i++) {
      int entity = world.create();
      Unit unit = units.create(entity);
      unit.hp = machine.intConstant("health");
      unit.serial = realm().births++;
      unit.raider = machine.name().equals("raider");
      if (unit.raider) {
        unit.at.set(Land.CAMPS.get(camp(match))).add(match.random(-3, 2), match.random(-7, 7));
      } else {
        Jobs.scatter(match, unit.at, Land.HALL, 2, 7);
      }
      hfsm.add(entity, machine);
      hfsm.setSeed(entity, unit.serial);
    }
  }

  /** Sends the army to meet the coming wave. */
  void warn(Agent match) {
    rally(Land.POSTS.get(camp(match)));
  }

  void rally(Vector2 place) {
    realm().flag.set(place);
    hfsm.broadcast(hfsm.machine("soldier"), RALLY);
    hfsm.broadcast(hfsm.machine("archer"), RALLY);
  }

  void ringBell() {
    hfsm.broadcast(hfsm.machine("worker"), BELL);
  }

  private static int camp(Agent match) {
    return Math.floorMod(match.get(match.intVar("wave")), Land.CAMPS.size());
  }
}
