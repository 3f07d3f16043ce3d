package dev.hfsm.oracle;

import static dev.hfsm.oracle.Stage.whole;

import dev.hfsm.Saves;
import dev.hfsm.Snapshot;
import dev.hfsm.oracle.reference.Term;
import dev.hfsm.runtime.Machine;
import dev.hfsm.saves.Play;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Saves, rolls back and reloads the engine's world. A variant may leave out what must change
 * nothing, and is then the yardstick of those that do it.
 */
final class Travel {
  /** Whether an arrival or a removal may await Artemis's next flush. */
  boolean pending;

  /** Whether the world is being loaded, or lives through what it will take back. */
  boolean underWay;

  List<List<Command>> script;
  private final EngineSide side;
  private final Stage stage;
  private final boolean[] revised;

  /** Captures are made into the same one again and again, as games do. */
  private Snapshot snapshot;

  Travel(EngineSide side) {
    this.side = side;
    stage = side.stage;
    revised = new boolean[side.setting.models.size()];
  }

  void run(Term call) {
    if (underWay) {
      return;
    }
    flushIfPending();
    stage.seeComponents();
    boolean saves = side.variant.saves();
    underWay = !call.calls("revise") && !call.calls("reload");
    if (call.calls("revise") || (call.calls("reload") && saves)) {
      side.hfsm.replace(rebuild(call));
    } else if (call.calls("rollBack") && (side.variant.rollsBack() || side.setting.hasFutures)) {
      rollBack(script.get(whole(call, 0) % script.size()));
    } else if (call.calls("upgrade")) {
      moveWorld(() -> rebuild(call));
    } else if (call.calls("moveWorld") && (saves || side.setting.hasTasks)) {
      moveWorld(() -> {});
    } else if (call.calls("loadInPlace") && (saves || side.setting.hasTasks)) {
      Saves own = new Saves(side.world, Play.TEXT);
      own.load(own.save(), id -> id);
    }
    underWay = false;
    stage.seeComponents();
  }

  /** Switches to a machine's other edition, or for {@code reload} to a copy of the same. */
  private Machine rebuild(Term call) {
    int index = whole(call, 0);
    revised[index] ^= !call.calls("reload");
    side.machines[index] = side.game.machine(index, revised[index], call.calls("reload"));
    return side.machines[index];
  }

  void flushIfPending() {
    while (pending) {
      pending = false;
      new Snapshot(side.world).capture();
    }
  }

  long checksum() {
    return capture().checksum();
  }

  private Snapshot capture() {
    if (snapshot == null) {
      snapshot = new Snapshot(side.world);
    }
    snapshot.capture();
    return snapshot;
  }

  /** Goes on in a new world, whose ids are in another order. */
  private void moveWorld(Runnable meanwhile) {
    byte[] save = new Saves(side.world, Play.TEXT).save();
    meanwhile.run();
    side.newWorld();
    underWay = false;
    snapshot = null;
    Map<Integer, Integer> counterparts = new HashMap<>();
    for (Actor actor : new TreeMap<>(stage.actors).descendingMap().values()) {
      actor.tickets.clear();
      if (!actor.deleted) {
        recreate(actor, counterparts);
      }
    }
    new Saves(side.world, Play.TEXT)
        .load(save, id -> counterparts.computeIfAbsent(id, padding -> side.world.create()));
  }

  private void recreate(Actor actor, Map<Integer, Integer> counterparts) {
    int oldId = actor.id;
    side.entities.create(actor);
    side.entities.writeBody(actor);
    counterparts.put(oldId, actor.id);
  }

  /** Plays another step of the script as a misprediction, and takes it back. */
  private void rollBack(List<Command> detour) {
    Snapshot before = capture();
    SortedMap<Integer, Actor> kept = new TreeMap<>();
    stage.actors.forEach((number, actor) -> kept.put(number, actor.copy()));
    List<Line> order = new ArrayList<>(stage.order);
    int epoch = stage.epoch;

    stage.run(new Command(Command.WORLD, "tick(0.25)"));
    detour.forEach(stage::run);
    flushIfPending();

    List<Actor> lived = List.copyOf(stage.actors.values());
    stage.actors = kept;
    stage.order = order;
    stage.epoch = epoch;
    Map<Integer, Integer> revived = new HashMap<>();
    List<Consumer<Boolean>> lateTickets = new ArrayList<>();
    for (Actor later : lived) {
      Actor actor = kept.get(later.number);
      int known = actor == null ? 0 : actor.tickets.size();
      lateTickets.addAll(later.tickets.subList(known, later.tickets.size()));
      if (actor != null && !actor.deleted && later.deleted) {
        recreate(actor, revived);
      } else if (actor != null && !actor.deleted) {
        side.entities.adopt(actor, actor.id);
        side.entities.writeBody(actor);
      }
    }
    int missing = before.restore(revived::get);
    if (missing != 0) {
      throw new Disagreement("rollback", missing + " entities are missing");
    }
    for (Actor later : lived) {
      if (!kept.containsKey(later.number) && !later.deleted) {
        side.remove(later, Departure.DELETE, false);
      }
    }
    lateTickets.forEach(ticket -> ticket.accept(true));
    flushIfPending();
  }
}
