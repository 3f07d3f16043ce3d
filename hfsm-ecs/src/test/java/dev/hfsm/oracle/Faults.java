package dev.hfsm.oracle;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.oracle.reference.Hearing;
import dev.hfsm.runtime.Fault;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Throws from the game's code in the engine's world, and checks that each fault is told once. */
final class Faults implements Listener {
  private final EngineSide side;
  private final Queue<Disagreement> complaints = new ConcurrentLinkedQueue<>();

  /** What code threw that belongs to no entity, and how often the game has been told. */
  private final Map<Throwable, Integer> strays = new HashMap<>();

  private final List<Fault> heard = new ArrayList<>();
  private final List<Fault> handled = new ArrayList<>();
  private boolean withoutHandler;
  private boolean factoryThrows;
  private int frames;

  /** Which code is still to throw in this frame. */
  private String thrower = "";

  /** The actor for which the game's code threw; each stray has another negative number. */
  private record Origin(int number, int id) {
    /** In a storm, faults from one line share their cause. Each origin is a line of its own. */
    StackTraceElement[] trace() {
      return new StackTraceElement[] {new StackTraceElement(toString(), "", null, 0)};
    }
  }

  private static final class Mishap extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final transient Origin origin;

    Mishap(Origin origin) {
      super("mishap", null, true, false);
      this.origin = origin;
    }

    @Override
    public StackTraceElement[] getStackTrace() {
      return origin.trace();
    }
  }

  private static final class Blunder extends Error {
    private static final long serialVersionUID = 1;
    private final transient Origin origin;

    Blunder(Origin origin) {
      super("blunder", null, true, false);
      this.origin = origin;
    }

    @Override
    public StackTraceElement[] getStackTrace() {
      return origin.trace();
    }
  }

  Faults(EngineSide side) {
    this.side = side;
  }

  void attach() {
    side.hfsm.setFaultHandler(this::handle);
    side.hfsm.addListener(this);
    if (side.setting.mischief.strays()) {
      side.hfsm.setBeforePhysicsStep(() -> maybeThrow("step"));
    }
  }

  static void throwFor(Actor actor, boolean error) {
    Origin origin = new Origin(actor.number, actor.id);
    if (error) {
      throw new Blunder(origin);
    }
    throw new Mishap(origin);
  }

  void throwStray() {
    Origin origin = new Origin(-1 - strays.size(), EntityVar.NONE);
    if (strays.size() % 3 == 1) {
      throw stray(new Blunder(origin));
    }
    throw stray(new Mishap(origin));
  }

  private <T extends Throwable> T stray(T thrown) {
    strays.put(thrown, 0);
    return thrown;
  }

  private void maybeThrow(String code) {
    if (thrower.equals(code)) {
      thrower = "";
      throwStray();
    }
  }

  String makeTool() {
    if (factoryThrows) {
      throwStray();
    }
    return "tool";
  }

  /** Adds a machine whose factory throws, which must leave nothing behind. */
  void failToAdd(Machine machine) {
    int id = side.world.create();
    factoryThrows = true;
    try {
      side.hfsm.add(id, machine);
      complain("The factory's exception was lost");
    } catch (RuntimeException | Blunder thrown) {
      count(thrown);
    }
    factoryThrows = false;
    if (side.hfsm.has(id)) {
      complain("An entity has a machine whose factory threw");
    }
  }

  /** Processes the world, at times without a handler or with one that throws. */
  void process() {
    Mischief mischief = side.setting.mischief;
    frames++;
    withoutHandler = !side.variant.handler() && !mischief.unruly() && frames % 2 == 0;
    if (withoutHandler) {
      side.hfsm.setFaultHandler(null);
    } else if (mischief.strays()) {
      // A handler that throws does nothing else, so in an unruly case the order would show it.
      thrower = List.of("step", "listener", mischief.unruly() ? "" : "handler").get(frames % 3);
    }
    int before = heard.size();
    boolean threw = false;
    try {
      side.world.process();
    } catch (RuntimeException | Blunder thrown) {
      threw = true;
      if (withoutHandler ? !(thrown instanceof Fault) : !count(thrown)) {
        throw thrown;
      }
    }
    if (withoutHandler && threw != heard.size() > before) {
      complain((heard.size() - before) + " faults were heard, and the frame threw: " + threw);
    }
    thrower = "";
    withoutHandler = false;
    side.hfsm.setFaultHandler(this::handle);
  }

  @Override
  public void faulted(Fault fault) {
    heard.add(fault);
    if (withoutHandler) {
      record(fault);
    }
    Actor actor = actor(fault);
    if (actor != null) {
      side.stage.order.add(new Line(actor.number, null, "fault"));
    }
    maybeThrow("listener");
  }

  private void handle(Fault fault) {
    record(fault);
    maybeThrow("handler");
    Actor actor = actor(fault);
    if (side.setting.mischief.unruly()
        && actor != null
        && actor.faults == 1
        && actor.present
        && !actor.inLimbo
        && side.hfsm.status(actor.id) == Status.FAULTED) {
      // A fault of this restart is told only at the next flush.
      side.travel.pending = true;
      side.hfsm.restart(actor.id);
    }
  }

  private void record(Fault fault) {
    handled.add(fault);
    Origin origin = origin(fault.getCause());
    boolean expected =
        origin == null
            ? fault.getMessage().contains("has not settled")
            : origin.id() == fault.entity()
                // A refusal is heard in the callback of whoever made the call.
                || side.setting.mischief.meddled().contains(Hearing.REFUSED);
    if (!expected) {
      complaints.add(new Disagreement("fault", fault.getMessage(), fault));
    }
    count(fault);
    if (actor(fault) != null) {
      actor(fault).faults++;
    }
  }

  private Actor actor(Fault fault) {
    Origin origin = origin(fault.getCause());
    if (origin != null && origin.id() == fault.entity()) {
      return side.stage.actors.get(origin.number());
    }
    return fault.entity() < 0 ? null : side.entities.actor(fault.entity());
  }

  private static Origin origin(Throwable thrown) {
    if (thrown instanceof Mishap mishap) {
      return mishap.origin;
    }
    return thrown instanceof Blunder blunder ? blunder.origin : null;
  }

  /** Counts the strays that a throwable tells of, and returns whether there are any. */
  private boolean count(Throwable thrown) {
    Set<Throwable> told = new HashSet<>();
    collect(thrown, told);
    told.retainAll(strays.keySet());
    told.forEach(stray -> strays.merge(stray, 1, Integer::sum));
    return !told.isEmpty();
  }

  private static void collect(Throwable thrown, Set<Throwable> all) {
    if (thrown != null && all.add(thrown)) {
      collect(thrown.getCause(), all);
      Arrays.stream(thrown.getSuppressed()).forEach(inner -> collect(inner, all));
    }
  }

  /** Notes a broken rule where throwing would only fault an entity. */
  void complain(String problem) {
    complaints.add(new Disagreement("complaint", problem));
  }

  void audit() {
    if (!complaints.isEmpty()) {
      throw complaints.remove();
    }
    if (strays.values().stream().anyMatch(reports -> reports != 1)) {
      throw new Disagreement("strays", "their reports number " + strays.values());
    }
    heard.removeIf(fault -> fault.entity() < 0);
    handled.removeIf(fault -> fault.entity() < 0);
    if (heard.size() != handled.size()) {
      throw new Disagreement("faults", "heard " + heard + ", but handled " + handled);
    }
    strays.clear();
    heard.clear();
    handled.clear();
  }
}
