package dev.hfsm.oracle;

import static dev.hfsm.oracle.Stage.hash;

import dev.hfsm.oracle.reference.Actions;
import dev.hfsm.oracle.reference.Hearing;
import dev.hfsm.oracle.reference.Term;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * What the game's code does when a machine calls it, on either side.
 *
 * <p>The order between entities is unspecified, so unless the case is unruly no result may depend
 * on it. Entities therefore form chains of three in which each has one sender. Only the head of a
 * chain makes requests of its partner, and only an entity without a sender leaves by itself.
 */
final class Callbacks {
  private final Stage stage;

  Callbacks(Stage stage) {
    this.stage = stage;
  }

  /** Writes a call down, and then perhaps throws, or adds or removes an entity. */
  void called(Actor actor, String callback, String text) {
    stage.log(actor, null, text);
    misbehave(actor, callback);
  }

  /** Does the same for thread-safe code, which touches nothing but its own actor. */
  void calledSafely(Actor actor, String text) {
    actor.trace.add(new Line(actor.number, null, text));
    maybeThrow(actor, "a thread-safe action", roll(actor));
  }

  /** Does the same for one entity of a batch, which throws for none. */
  void calledInBatch(Actor actor, String state) {
    stage.log(actor, null, "tally " + state);
    maybeChurn(actor, roll(actor));
  }

  void heard(Actor actor, Hearing signal) {
    if (stage.setting.mischief.meddled().contains(signal)) {
      misbehave(actor, "a listener");
    }
  }

  private void misbehave(Actor actor, String callback) {
    maybeChurn(actor, roll(actor));
    maybeThrow(actor, callback, roll(actor));
  }

  private static int roll(Actor actor) {
    return hash(actor.number, 100 + actor.callbacks++);
  }

  private void maybeThrow(Actor actor, String callback, int roll) {
    int oneIn = stage.setting.mischief.throwOneIn();
    if (oneIn > 0 && roll % oneIn == 0) {
      stage.side.fail(actor, callback, roll / oneIn % 3 == 0);
    }
  }

  private void maybeChurn(Actor actor, int roll) {
    int oneIn = stage.setting.mischief.churnOneIn();
    if (oneIn == 0 || roll % oneIn != 0) {
      return;
    }
    int choice = roll / oneIn;
    if (choice % 2 == 0) {
      spawn(actor, choice / 2);
    } else if (!hasSender(actor) && actor.present && !actor.inLimbo) {
      Departure way = Departure.values()[choice / 2 % Departure.values().length];
      stage.remove(actor, way, true);
      if (!way.deletes() && choice / 16 % 2 == 0) {
        Arrival back = Arrival.values()[choice / 32 % Arrival.ARCHETYPE.ordinal()];
        stage.add(actor.number, machineBeside(actor, choice / 256), back);
      }
    }
  }

  private void spawn(Actor parent, int choice) {
    int population = stage.setting.population;
    if (parent.number < population && !isMortal(parent) && !parent.hasSpawned) {
      parent.hasSpawned = true;
      int ways = stage.setting.mischief.churns() ? Arrival.values().length : 1;
      stage.add(
          population + parent.number,
          machineBeside(parent, choice / ways),
          Arrival.values()[choice % ways]);
    }
  }

  private int machineBeside(Actor actor, int choice) {
    int machine = choice % stage.setting.models.size();
    return stage.keepTime(actor, machine) ? machine : actor.machine;
  }

  private boolean hasSender(Actor actor) {
    return actor.number < stage.setting.population && actor.number % 3 > 0;
  }

  /** Returns whether its sender may remove an actor. */
  private boolean isMortal(Actor actor) {
    return hasSender(actor) && hash(actor.number, 1) % 4 == 0;
  }

  /** Is called with what a hook has been told, and adds the components that it finds. */
  void noted(Actor actor, String callback, Object... told) {
    boolean certain = actor.present && !actor.inLimbo && !isMortal(actor);
    // No rule says which exits after a removal still belong to the change that it cut short.
    Object[] sure = actor.inLimbo ? Arrays.copyOf(told, 2) : told;
    called(actor, callback, Arrays.toString(sure) + (certain ? stage.side.components(actor) : ""));
  }

  /** Makes a call on another entity. */
  void tell(Actor sender, Term call) {
    if (call.calls("spawn")) {
      if (hash(sender.number, 2) % 4 == 0) {
        spawn(sender, hash(sender.number, 3));
      }
      return;
    }
    Actor receiver = sender.inLimbo ? null : addressee(sender, call);
    if (receiver == null || stage.changeOwnData(receiver, call)) {
      return;
    }
    if (call.calls("leave")) {
      dismiss(receiver, Departure.valueOf(call.word(0)));
    } else {
      stage.logResult(sender, call, stage.side.tell(receiver, call));
    }
  }

  private void dismiss(Actor actor, Departure way) {
    // Where a removal that acts at once cuts a trace short, no other entity may notice.
    if (isMortal(actor) && (way.deletes() || actor.number % 3 == 2)) {
      actor.blurred = !way.deletes();
      stage.remove(actor, way, true);
    }
  }

  private Actor addressee(Actor sender, Term call) {
    int population = stage.setting.population;
    boolean unruly = stage.setting.mischief.unruly();
    boolean request = Actions.REQUESTS.contains(call.name()) || call.calls("start");
    if (!unruly && (sender.number >= population || sender.number % 3 >= (request ? 1 : 2))) {
      return null;
    }
    Actor receiver = stage.actors.get((unruly ? roll(sender) : sender.number + 67) % population);
    return receiver != null
            && receiver != sender
            && stage.takes(receiver, call)
            && (unruly || stage.keepTime(sender, receiver.machine))
        ? receiver
        : null;
  }

  /** Returns whom thread-safe code calls on: one that no callback removes, or null. */
  Actor safeAddressee(Actor sender, Term call) {
    Actor receiver =
        stage.setting.mischief.unruly()
            ? stage.actors.get(1 + 3 * (sender.number % 4))
            : addressee(sender, call);
    return receiver != null
            && receiver != sender
            && !isMortal(receiver)
            && stage.takes(receiver, call)
        ? receiver
        : null;
  }

  void startTask(Actor actor, String text, Consumer<Boolean> ticket) {
    actor.tickets.add(ticket);
    int roll = roll(actor);
    if (roll % 5 == 0) {
      ticket.accept(roll % 3 > 0);
    }
    called(actor, "a task", text);
  }

  /** Stores a future's value. It leaves no trace, as no rule orders the answers of one frame. */
  void store(Actor actor) {
    risk(actor, "a store");
    actor.stored++;
  }

  void play(Actor actor, String animation) {
    actor.animation = animation;
    called(actor, "the animator", "play " + animation);
  }

  boolean isPlaying(Actor actor, String animation) {
    risk(actor, "a condition");
    return animation.equals(actor.animation);
  }

  boolean isNear(Actor actor, int zone) {
    risk(actor, "a condition");
    return answer(actor, 8 + zone, 5) < 2;
  }

  boolean isAlert(Actor actor) {
    risk(actor, "a getter");
    return answer(actor, 3, 2) == 0;
  }

  float measure(Actor actor) {
    risk(actor, "a measure");
    return answer(actor, 1, 3);
  }

  boolean isCrowded(Actor actor) {
    return answer(actor, 2, 5) == 0;
  }

  private int answer(Actor actor, int question, int bound) {
    return hash(actor.number, -1 - question - 64 * stage.epoch) % bound;
  }

  /** Returns whether batch code throws, which it does for all entities or none. */
  boolean batchThrows() {
    return stage.setting.mischief.strays() && stage.epoch % 2 == 1;
  }

  /** Perhaps throws from code that the engine may call any number of times. */
  private void risk(Actor actor, String callback) {
    if (stage.setting.mischief.conditionsThrow()
        && !stage.observing
        && answer(actor, 0, 8) == 0
        && stage.side.conditionThrows(((long) stage.epoch << 32) + actor.number)) {
      stage.side.fail(actor, callback, actor.number % 3 == 0);
    }
  }
}
