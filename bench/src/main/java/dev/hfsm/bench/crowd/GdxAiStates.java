package dev.hfsm.bench.crowd;

import dev.hfsm.bench.crowd.GdxAiGuards.Guard;
import dev.hfsm.bench.world.GdxState;

/**
 * The guard's states for gdx-ai. A state that moves also does so when entered, which spares a
 * second walk down the machines in the frame of a change.
 */
final class GdxAiStates {
  private GdxAiStates() {}

  enum Mood implements GdxState<Guard> {
    CALM {
      @Override
      public void enter(Guard guard) {
        guard.activity.changeState(Activity.IDLE);
      }

      @Override
      public void update(Guard guard) {
        if (guard.distance < 10) {
          guard.mood.changeState(COMBAT);
        } else if (guard.noise) {
          guard.mood.changeState(ALERT);
        } else {
          guard.activity.getCurrentState().update(guard);
        }
      }
    },
    ALERT {
      @Override
      public void enter(Guard guard) {
        guard.alertUntil = guard.in(4);
        guard.activity.changeState(Activity.INVESTIGATE);
      }

      @Override
      public void update(Guard guard) {
        if (guard.distance < 10) {
          guard.mood.changeState(COMBAT);
        } else if (guard.reached(guard.alertUntil)) {
          guard.mood.changeState(CALM);
        } else {
          guard.activity.getCurrentState().update(guard);
        }
      }
    },
    COMBAT {
      @Override
      public void enter(Guard guard) {
        guard.activity.changeState(Activity.CHASE);
      }

      @Override
      public void update(Guard guard) {
        if (guard.health < 20) {
          guard.mood.changeState(FLEE);
        } else if (guard.distance > 15) {
          guard.mood.changeState(ALERT);
        } else {
          guard.activity.getCurrentState().update(guard);
        }
      }
    },
    FLEE {
      @Override
      public void enter(Guard guard) {
        guard.until = guard.in(5);
        guard.move(-3);
      }

      @Override
      public void update(Guard guard) {
        if (guard.distance > 30 || guard.reached(guard.until)) {
          guard.mood.changeState(CALM);
        } else {
          guard.move(-3);
        }
      }
    },
    DEAD {
      @Override
      public void enter(Guard guard) {
        guard.until = guard.in(3);
      }

      @Override
      public void update(Guard guard) {
        if (guard.reached(guard.until)) {
          guard.health = 100;
          guard.mood.changeState(CALM);
        }
      }
    }
  }

  enum Activity implements GdxState<Guard> {
    IDLE {
      @Override
      public void enter(Guard guard) {
        guard.until = guard.in(1);
      }

      @Override
      public void update(Guard guard) {
        if (guard.reached(guard.until)) {
          guard.activity.changeState(PATROL);
        }
      }
    },
    PATROL {
      @Override
      public void enter(Guard guard) {
        guard.until = guard.in(3);
        guard.move(1);
      }

      @Override
      public void update(Guard guard) {
        if (guard.reached(guard.until)) {
          guard.activity.changeState(REST);
        } else {
          guard.move(1);
        }
      }
    },
    REST {
      @Override
      public void enter(Guard guard) {
        guard.until = guard.in(0.5f);
      }

      @Override
      public void update(Guard guard) {
        if (guard.reached(guard.until)) {
          guard.activity.changeState(IDLE);
        }
      }
    },
    INVESTIGATE {
      @Override
      public void enter(Guard guard) {
        guard.until = guard.in(1.5f);
      }

      @Override
      public void update(Guard guard) {
        if (guard.reached(guard.until)) {
          guard.activity.changeState(SEARCH);
        }
      }
    },
    SEARCH {
      @Override
      public void enter(Guard guard) {
        guard.move(0.5f);
      }

      @Override
      public void update(Guard guard) {
        guard.move(0.5f);
      }
    },
    CHASE {
      @Override
      public void enter(Guard guard) {
        guard.move(2);
      }

      @Override
      public void update(Guard guard) {
        if (guard.distance < 4 && guard.ammo > 0) {
          guard.activity.changeState(WINDUP);
        } else if (guard.ammo == 0) {
          guard.activity.changeState(RELOAD);
        } else {
          guard.move(2);
        }
      }
    },
    WINDUP {
      @Override
      public void enter(Guard guard) {
        guard.until = guard.in(0.3f);
      }

      @Override
      public void update(Guard guard) {
        if (staysInAttack(guard) && guard.reached(guard.until)) {
          guard.activity.changeState(STRIKE);
        }
      }
    },
    STRIKE {
      @Override
      public void enter(Guard guard) {
        guard.ammo--;
      }

      @Override
      public void update(Guard guard) {
        if (staysInAttack(guard)) {
          guard.activity.changeState(RECOVER);
        }
      }
    },
    RECOVER {
      @Override
      public void enter(Guard guard) {
        guard.until = guard.in(0.5f);
      }

      @Override
      public void update(Guard guard) {
        if (staysInAttack(guard) && guard.reached(guard.until)) {
          guard.activity.changeState(WINDUP);
        }
      }
    },
    RELOAD {
      @Override
      public void enter(Guard guard) {
        guard.ammo = 5;
        guard.until = guard.in(1);
      }

      @Override
      public void update(Guard guard) {
        if (guard.reached(guard.until)) {
          guard.activity.changeState(CHASE);
        }
      }
    }
  }

  private static boolean staysInAttack(Guard guard) {
    if (guard.distance >= 5 || guard.ammo == 0) {
      guard.activity.changeState(Activity.CHASE);
      return false;
    }
    return true;
  }
}
