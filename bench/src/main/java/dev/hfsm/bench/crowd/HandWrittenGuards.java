package dev.hfsm.bench.crowd;

import java.util.List;

/** What an expert writes instead of using a library: the chart flattened into one switch. */
final class HandWrittenGuards extends PeerGuards<HandWrittenGuards.Guard> {
  private static final int IDLE = 0;
  private static final int PATROL = 1;
  private static final int REST = 2;
  private static final int INVESTIGATE = 3;
  private static final int SEARCH = 4;
  private static final int CHASE = 5;
  private static final int WINDUP = 6;
  private static final int STRIKE = 7;
  private static final int RECOVER = 8;
  private static final int RELOAD = 9;
  private static final int FLEE = 10;
  private static final int DEAD = 11;
  private static final List<String> NAMES =
      List.of(
          "idle patrol rest investigate search chase windup strike recover reload flee dead"
              .split(" "));

  /** The component. */
  public static final class Guard extends GuardFields {
    int state;
  }

  HandWrittenGuards(int agents) {
    super(Guard.class, agents);
  }

  @Override
  void start(int entity, Guard guard) {
    enter(guard, IDLE, 1);
  }

  @Override
  String state(Guard guard) {
    return NAMES.get(guard.state);
  }

  @Override
  protected void process(int entity) {
    Guard guard = get(entity);
    if (guard.health <= 0 && guard.state != DEAD) {
      enter(guard, DEAD, 3);
    } else {
      step(entity, guard);
    }
    guard.noise = false;
  }

  private void step(int entity, Guard guard) {
    switch (guard.state) {
      case IDLE -> {
        if (staysCalm(entity, guard) && clock.reached(guard.until)) {
          enter(guard, PATROL, 3);
          move(entity, 1);
        }
      }
      case PATROL -> {
        if (staysCalm(entity, guard)) {
          if (clock.reached(guard.until)) {
            enter(guard, REST, 0.5f);
          } else {
            move(entity, 1);
          }
        }
      }
      case REST -> {
        if (staysCalm(entity, guard) && clock.reached(guard.until)) {
          enter(guard, IDLE, 1);
        }
      }
      case INVESTIGATE -> {
        if (staysAlert(entity, guard) && clock.reached(guard.until)) {
          guard.state = SEARCH;
          move(entity, 0.5f);
        }
      }
      case SEARCH -> {
        if (staysAlert(entity, guard)) {
          move(entity, 0.5f);
        }
      }
      case CHASE -> {
        if (staysInCombat(entity, guard)) {
          if (guard.distance < 4 && guard.ammo > 0) {
            enter(guard, WINDUP, 0.3f);
          } else if (guard.ammo == 0) {
            guard.ammo = 5;
            enter(guard, RELOAD, 1);
          } else {
            move(entity, 2);
          }
        }
      }
      case WINDUP -> {
        if (staysInAttack(entity, guard) && clock.reached(guard.until)) {
          guard.state = STRIKE;
          guard.ammo--;
        }
      }
      case STRIKE -> {
        if (staysInAttack(entity, guard)) {
          enter(guard, RECOVER, 0.5f);
        }
      }
      case RECOVER -> {
        if (staysInAttack(entity, guard) && clock.reached(guard.until)) {
          enter(guard, WINDUP, 0.3f);
        }
      }
      case RELOAD -> {
        if (staysInCombat(entity, guard) && clock.reached(guard.until)) {
          chase(entity, guard);
        }
      }
      case FLEE -> {
        if (guard.distance > 30 || clock.reached(guard.until)) {
          enter(guard, IDLE, 1);
        } else {
          move(entity, -3);
        }
      }
      default -> {
        if (clock.reached(guard.until)) {
          guard.health = 100;
          enter(guard, IDLE, 1);
        }
      }
    }
  }

  private boolean staysCalm(int entity, Guard guard) {
    if (guard.distance < 10) {
      chase(entity, guard);
    } else if (guard.noise) {
      alert(guard);
    } else {
      return true;
    }
    return false;
  }

  private boolean staysAlert(int entity, Guard guard) {
    if (guard.distance < 10) {
      chase(entity, guard);
    } else if (clock.reached(guard.alertUntil)) {
      enter(guard, IDLE, 1);
    } else {
      return true;
    }
    return false;
  }

  private boolean staysInCombat(int entity, Guard guard) {
    if (guard.health < 20) {
      enter(guard, FLEE, 5);
      move(entity, -3);
    } else if (guard.distance > 15) {
      alert(guard);
    } else {
      return true;
    }
    return false;
  }

  private boolean staysInAttack(int entity, Guard guard) {
    if (!staysInCombat(entity, guard)) {
      return false;
    }
    if (guard.distance >= 5 || guard.ammo == 0) {
      chase(entity, guard);
      return false;
    }
    return true;
  }

  private void alert(Guard guard) {
    guard.alertUntil = clock.in(4);
    enter(guard, INVESTIGATE, 1.5f);
  }

  private void chase(int entity, Guard guard) {
    guard.state = CHASE;
    move(entity, 2);
  }

  private void enter(Guard guard, int state, float wait) {
    guard.state = state;
    guard.until = clock.in(wait);
  }
}
