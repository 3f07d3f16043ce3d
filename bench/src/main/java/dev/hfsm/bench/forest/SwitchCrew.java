package dev.hfsm.bench.forest;

/** The job as one {@code switch}. */
final class SwitchCrew extends PeerCrew<SwitchCrew.Brain> {
  // Numbers, because a switch over an enum reads two more objects. The first four are as in Step.
  private static final int IDLE = 0;
  private static final int PLAN = 1;
  private static final int WALK = 2;
  private static final int CHOP = 3;
  private static final int SUCCEEDED = 4;
  private static final int FAILED = 5;
  private static final int FLEE = 6;

  /** The component. */
  public static final class Brain extends Job {
    int state;
    int interrupted;
  }

  SwitchCrew(Work work) {
    super(Brain.class, work);
  }

  @Override
  public void hire(int entity) {
    add(entity);
  }

  @Override
  public Step step(int entity) {
    int state = get(entity).state;
    return state == FLEE ? Step.FLEE : state > CHOP ? Step.GATHER : Step.values()[state];
  }

  @Override
  protected void process(int entity) {
    Brain brain = get(entity);
    if (brain.danger) {
      if (brain.state != FLEE) {
        brain.interrupted = brain.state;
        brain.state = FLEE;
      }
      return;
    }
    switch (brain.state) {
      case IDLE -> {
        if (brain.ordered) {
          brain.ordered = false;
          plan(entity, brain);
        }
      }
      case PLAN -> {
        if (brain.answered && brain.found) {
          brain.state = WALK;
          brain.until = clock.in(PATIENCE);
          work.steer(entity, world.delta);
        } else if (brain.answered) {
          brain.state = FAILED;
        }
      }
      case WALK -> {
        if (clock.reached(brain.until)) {
          brain.state = FAILED;
        } else if (work.arrived(entity)) {
          brain.state = CHOP;
          brain.until = clock.in(CHOPPING);
        } else {
          work.steer(entity, world.delta);
        }
      }
      case CHOP -> {
        if (clock.reached(brain.until)) {
          brain.state = SUCCEEDED;
        }
      }
      case SUCCEEDED -> {
        work.takeWood(entity);
        brain.state = IDLE;
      }
      case FAILED -> {
        work.complain(entity);
        brain.state = IDLE;
      }
      default -> {
        if (brain.interrupted >= PLAN && brain.interrupted <= CHOP) {
          plan(entity, brain);
        } else {
          brain.state = brain.interrupted;
        }
      }
    }
  }

  private void plan(int entity, Brain brain) {
    brain.state = PLAN;
    search(entity, brain);
  }
}
