package dev.hfsm.oracle;

import dev.hfsm.oracle.reference.Hearing;
import dev.hfsm.oracle.reference.Term;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The state of the game that is played on each side, and what it does from outside. It passes over
 * a command that does not fit, so that any part of a script is a script.
 */
final class Stage {
  final Setting setting;
  final Side side;
  final Callbacks callbacks = new Callbacks(this);
  SortedMap<Integer, Actor> actors = new TreeMap<>();
  List<Line> order = new ArrayList<>();

  /** Decides what the game's conditions answer. */
  int epoch;

  /** Whether the test itself is reading, so that no field throws. */
  boolean observing;

  Stage(Setting setting, Side side) {
    this.setting = setting;
    this.side = side;
  }

  static long seed(Actor actor) {
    return actor.number * 7919L - 1000;
  }

  static float number(Term term, int position) {
    return position < term.args().size() ? ((Number) term.arg(position).literal()).floatValue() : 0;
  }

  static int whole(Term term, int position) {
    return (int) number(term, position);
  }

  /** Returns a number from 0 up that looks random. */
  static int hash(int first, int second) {
    long mixed = (first * 0x632be5abL + second + 1) * 0x9e3779b97f4a7c15L;
    return (int) (((mixed ^ (mixed >>> 29)) * 0xbf58476d1ce4e5b9L) >>> 34);
  }

  void run(Command command) {
    Term call = command.term();
    if (command.entity() == Command.WORLD) {
      runOnWorld(call);
      return;
    }
    Actor actor = actors.get(command.entity());
    if (call.calls("add")) {
      if (actor == null || !(actor.present || actor.deleted || actor.inLimbo)) {
        add(command.entity(), whole(call, 0), Arrival.valueOf(call.word(1)));
      }
    } else if (actor != null && call.calls("answer")) {
      answer(actor, whole(call, 0), (Boolean) call.arg(1).literal());
    } else if (actor != null && takes(actor, call)) {
      runOnActor(actor, call);
    }
  }

  private void runOnWorld(Term call) {
    switch (call.name()) {
      case "shuffle" -> epoch++;
      case "answerAll" -> actors.values().forEach(a -> answer(a, 0, hash(a.number, epoch) % 4 > 0));
      case "revive" -> {
        for (Actor actor : List.copyOf(actors.values())) {
          if (takes(actor, call) && List.of("STOPPED", "FAULTED").contains(side.status(actor))) {
            runOnActor(actor, Term.parse("restart()"));
          }
        }
      }
      default -> side.callWorld(call);
    }
  }

  private static void answer(Actor actor, int fromLast, boolean success) {
    if (fromLast < actor.tickets.size()) {
      actor.tickets.get(actor.tickets.size() - 1 - fromLast).accept(success);
    }
  }

  boolean takes(Actor actor, Term call) {
    return actor.present && !actor.inLimbo && setting.understands(actor.machine, call);
  }

  private void runOnActor(Actor actor, Term call) {
    boolean fits =
        switch (call.name()) {
          case "step", "physicsStep" ->
              setting.process(actor.machine).equals("manual") || side.isDeactivated(actor);
          case "aim" -> {
            Actor peer = actors.get(whole(call, 0));
            yield peer != null && peer.present && keepTime(actor, peer.machine);
          }
          // No rule says what history a fault leaves.
          case "start" -> setting.mischief.unruly() || !side.status(actor).equals("FAULTED");
          default -> true;
        };
    if (fits && call.calls("leave")) {
      remove(actor, Departure.valueOf(call.word(0)), false);
    } else if (fits && !changeOwnData(actor, call)) {
      logResult(actor, call, side.call(actor, call));
    }
  }

  /** Makes a call that the game serves without the machine, and returns whether it is one. */
  boolean changeOwnData(Actor actor, Term call) {
    switch (call.name()) {
      case "endAnimation" -> actor.animation = null;
      case "embody" -> actor.hasBody = (Boolean) call.arg(0).literal();
      case "wound" -> actor.hp = number(call, 0);
      case "shout" -> actor.noise = whole(call, 0);
      default -> {
        return false;
      }
    }
    side.bodyChanged(actor);
    return true;
  }

  /** Returns whether the rules order the frames of an actor and those of a machine. */
  boolean keepTime(Actor actor, int machine) {
    return setting.process(actor.machine).equals(setting.process(machine));
  }

  void add(int number, int machine, Arrival way) {
    Actor actor = actors.computeIfAbsent(number, Actor::new);
    actor.machine = machine;
    actor.present = true;
    actor.seeded = false;
    if (!actor.inLimbo) {
      actor.callbacks = 0;
      actor.stored = 0;
      actor.animation = null;
      actor.hasBody = hash(number, 0) % 8 > 0;
      actor.hp = 2;
      actor.noise = 0;
    }
    side.add(actor, way);
    side.bodyChanged(actor);
  }

  void remove(Actor actor, Departure way, boolean fromCallback) {
    actor.present = false;
    actor.deleted = way.deletes();
    actor.inLimbo = !way.deletes() && (fromCallback || way != Departure.HFSM);
    side.remove(actor, way, fromCallback);
  }

  void log(Actor actor, Hearing signal, String text) {
    Line line = new Line(actor.number, signal, text);
    if (signal != Hearing.REFUSED || hasItsPlace(actor, text)) {
      actor.trace.add(line);
    }
    order.add(line);
  }

  /**
   * Returns whether the rules say if and when a refusal is heard. They do not for a machine that
   * has been taken away, or for the second request of thread-safe code.
   */
  private boolean hasItsPlace(Actor actor, String refusal) {
    return !actor.inLimbo
        && (actor.present || actor.deleted)
        && !(setting.hasThreadSafeHooks && refusal.endsWith("ANOTHER_DEFERRED"));
  }

  void logResult(Actor actor, Term call, String result) {
    if (result != null) {
      log(actor, null, call.name() + " answers " + result);
    }
  }

  /** Returns what happened since the last call. No removal may be pending. */
  Moment observe(Long checksum) {
    observing = true;
    Map<Integer, Observation> entities = new LinkedHashMap<>();
    for (Actor actor : actors.values()) {
      List<Object> state = new ArrayList<>();
      if (!actor.deleted) {
        state.add(side.components(actor));
      }
      if (actor.present) {
        state.addAll(List.of(side.status(actor), "stored", actor.stored));
        side.describe(actor, state);
      }
      entities.put(actor.number, new Observation(actor.trace, actor.faults, state, actor.blurred));
      actor.trace = new ArrayList<>();
      actor.faults = 0;
      actor.blurred = false;
      actor.inLimbo = false;
    }
    Moment moment = new Moment(entities, order, checksum);
    order = new ArrayList<>();
    observing = false;
    return moment;
  }

  /** Looks at every component, so that none counts as new after a load or a restore. */
  void seeComponents() {
    actors.values().stream().filter(actor -> !actor.deleted).forEach(side::components);
  }
}
