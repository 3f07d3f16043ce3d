package dev.hfsm.bench.crowd;

import com.github.oxo42.stateless4j.StateMachine;
import com.github.oxo42.stateless4j.StateMachineConfig;
import org.jspecify.annotations.Nullable;

/**
 * stateless4j, with a machine for each guard and one configuration for all. It has no polling, and
 * every {@code fire} allocates. So the system tests the conditions itself and fires only when one
 * holds, which leaves the library the substates, the targets and the entry actions.
 */
final class Stateless4jGuards extends PeerGuards<Stateless4jGuards.Guard> {
  private enum Node {
    ALIVE,
    CALM,
    IDLE,
    PATROL,
    REST,
    ALERT,
    INVESTIGATE,
    SEARCH,
    COMBAT,
    CHASE,
    ATTACK,
    WINDUP,
    STRIKE,
    RECOVER,
    RELOAD,
    FLEE,
    DEAD
  }

  private enum Signal {
    DIE,
    ENGAGE,
    SUSPECT,
    CALM_DOWN,
    PANIC,
    IN_RANGE,
    OUT_OF_AMMO,
    BREAK_OFF,
    NEXT
  }

  /** The component. */
  @SuppressWarnings("NullAway.Init") // Artemis makes it, and start fills it in.
  public static final class Guard extends GuardFields {
    private StateMachine<Node, Signal> machine;
  }

  private final StateMachineConfig<Node, Signal> config = new StateMachineConfig<>();

  /** The guard whose machine is firing: the shared entry actions get no other context. */
  private Guard firing = new Guard();

  Stateless4jGuards(int agents) {
    super(Guard.class, agents);
    config.configure(Node.ALIVE).onEntry(() -> firing.health = 100).permit(Signal.DIE, Node.DEAD);
    config.configure(Node.DEAD).onEntry(() -> await(3)).permit(Signal.NEXT, Node.IDLE);

    config
        .configure(Node.CALM)
        .substateOf(Node.ALIVE)
        .permit(Signal.ENGAGE, Node.CHASE)
        .permit(Signal.SUSPECT, Node.INVESTIGATE);
    timed(Node.IDLE, Node.CALM, 1, Node.PATROL);
    timed(Node.PATROL, Node.CALM, 3, Node.REST);
    timed(Node.REST, Node.CALM, 0.5f, Node.IDLE);

    config
        .configure(Node.ALERT)
        .substateOf(Node.ALIVE)
        .onEntry(() -> firing.alertUntil = clock.in(4))
        .permit(Signal.ENGAGE, Node.CHASE)
        .permit(Signal.CALM_DOWN, Node.IDLE);
    timed(Node.INVESTIGATE, Node.ALERT, 1.5f, Node.SEARCH);
    config.configure(Node.SEARCH).substateOf(Node.ALERT);

    config
        .configure(Node.COMBAT)
        .substateOf(Node.ALIVE)
        .permit(Signal.PANIC, Node.FLEE)
        .permit(Signal.SUSPECT, Node.INVESTIGATE);
    config
        .configure(Node.CHASE)
        .substateOf(Node.COMBAT)
        .permit(Signal.IN_RANGE, Node.WINDUP)
        .permit(Signal.OUT_OF_AMMO, Node.RELOAD);
    config.configure(Node.ATTACK).substateOf(Node.COMBAT).permit(Signal.BREAK_OFF, Node.CHASE);
    timed(Node.WINDUP, Node.ATTACK, 0.3f, Node.STRIKE);
    config
        .configure(Node.STRIKE)
        .substateOf(Node.ATTACK)
        .onEntry(() -> firing.ammo--)
        .permit(Signal.NEXT, Node.RECOVER);
    timed(Node.RECOVER, Node.ATTACK, 0.5f, Node.WINDUP);
    timed(Node.RELOAD, Node.COMBAT, 1, Node.CHASE);
    config.configure(Node.RELOAD).onEntry(() -> firing.ammo = 5);

    timed(Node.FLEE, Node.ALIVE, 5, Node.IDLE);
  }

  private void timed(Node state, Node parent, float seconds, Node next) {
    config
        .configure(state)
        .substateOf(parent)
        .onEntry(() -> await(seconds))
        .permit(Signal.NEXT, next);
  }

  private void await(float seconds) {
    firing.until = clock.in(seconds);
  }

  @Override
  void start(int entity, Guard guard) {
    firing = guard;
    guard.machine = new StateMachine<>(Node.IDLE, config);
    guard.machine.fireInitialTransition();
  }

  @Override
  String state(Guard guard) {
    return guard.machine.getState().name();
  }

  @Override
  protected void process(int entity) {
    Guard guard = get(entity);
    Node state = guard.machine.getState();
    Signal signal = poll(guard, state);
    guard.noise = false;
    if (signal != null) {
      firing = guard;
      guard.machine.fire(signal);
      state = guard.machine.getState();
    }
    switch (state) {
      case PATROL -> move(entity, 1);
      case SEARCH -> move(entity, 0.5f);
      case CHASE -> move(entity, 2);
      case FLEE -> move(entity, -3);
      default -> {}
    }
  }

  private @Nullable Signal poll(Guard guard, Node state) {
    if (guard.health <= 0 && state != Node.DEAD) {
      return Signal.DIE;
    }
    return switch (state) {
      case IDLE, PATROL, REST -> pollCalm(guard);
      case INVESTIGATE, SEARCH -> pollAlert(guard, state);
      case FLEE -> guard.distance > 30 ? Signal.NEXT : whenDue(guard);
      case DEAD -> whenDue(guard);
      default -> pollCombat(guard, state);
    };
  }

  private @Nullable Signal pollCalm(Guard guard) {
    if (guard.distance < 10) {
      return Signal.ENGAGE;
    }
    return guard.noise ? Signal.SUSPECT : whenDue(guard);
  }

  private @Nullable Signal pollAlert(Guard guard, Node state) {
    if (guard.distance < 10) {
      return Signal.ENGAGE;
    }
    if (clock.reached(guard.alertUntil)) {
      return Signal.CALM_DOWN;
    }
    return state == Node.INVESTIGATE ? whenDue(guard) : null;
  }

  private @Nullable Signal pollCombat(Guard guard, Node state) {
    if (guard.health < 20) {
      return Signal.PANIC;
    }
    if (guard.distance > 15) {
      return Signal.SUSPECT;
    }
    if (state == Node.CHASE) {
      if (guard.distance < 4 && guard.ammo > 0) {
        return Signal.IN_RANGE;
      }
      return guard.ammo == 0 ? Signal.OUT_OF_AMMO : null;
    }
    if (state != Node.RELOAD && (guard.distance >= 5 || guard.ammo == 0)) {
      return Signal.BREAK_OFF;
    }
    return state == Node.STRIKE ? Signal.NEXT : whenDue(guard);
  }

  private @Nullable Signal whenDue(Guard guard) {
    return clock.reached(guard.until) ? Signal.NEXT : null;
  }
}
