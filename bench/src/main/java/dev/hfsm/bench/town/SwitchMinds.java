package dev.hfsm.bench.town;

import com.artemis.Component;

/** The chart as one {@code switch}, which decides and updates in one visit. */
final class SwitchMinds extends PeerMinds<SwitchMinds.Brain> {
  // Numbers, because a switch over an enum reads two more objects.
  private static final int IDLE = 0;
  private static final int WALK = 1;
  private static final int WORK = 2;
  private static final int EAT = 3;
  private static final int FLEE = 4;

  /** The component. */
  @SuppressWarnings("NullAway.Init") // Artemis makes it, and add fills it in.
  public static final class Brain extends Component {
    Kind kind;
    int state;
    double until;
  }

  SwitchMinds(Life life) {
    super(Brain.class, life);
  }

  @Override
  public void add(int entity, Kind kind) {
    Brain brain = add(entity);
    brain.kind = kind;
    rest(brain);
  }

  @Override
  public Activity activity(int entity) {
    return Activity.values()[get(entity).state];
  }

  @Override
  protected void process(int entity) {
    Brain brain = get(entity);
    Kind kind = brain.kind;
    float delta = world.delta;
    if (brain.state != FLEE && life.threatened(entity, kind.sight())) {
      flee(entity, brain, delta);
      return;
    }
    switch (brain.state) {
      case IDLE -> {
        if (life.hungry(entity, kind.appetite())) {
          eat(entity, brain, delta);
        } else if (clock.reached(brain.until)) {
          brain.state = WALK;
          life.pickGoal(entity);
          entered(Activity.WALK);
          life.walk(entity, kind.speed(), delta);
        }
      }
      case WALK -> {
        if (life.arrived(entity)) {
          brain.state = WORK;
          entered(Activity.WORK);
          life.work(entity, kind.skill(), delta);
        } else {
          life.walk(entity, kind.speed(), delta);
        }
      }
      case WORK -> {
        if (life.hungry(entity, kind.appetite())) {
          life.deliver(entity);
          eat(entity, brain, delta);
        } else if (life.laden(entity, kind.capacity())) {
          life.deliver(entity);
          rest(brain);
        } else {
          life.work(entity, kind.skill(), delta);
        }
      }
      case EAT -> {
        if (life.fed(entity)) {
          rest(brain);
        } else {
          life.eat(entity, delta);
        }
      }
      default -> {
        if (life.safe(entity, kind.safety())) {
          rest(brain);
        } else {
          life.run(entity, kind.speed(), delta);
        }
      }
    }
  }

  private void rest(Brain brain) {
    brain.state = IDLE;
    brain.until = clock.in(brain.kind.rest());
    entered(Activity.IDLE);
  }

  private void eat(int entity, Brain brain, float delta) {
    brain.state = EAT;
    entered(Activity.EAT);
    life.eat(entity, delta);
  }

  private void flee(int entity, Brain brain, float delta) {
    if (brain.state == WORK) {
      life.deliver(entity);
    }
    brain.state = FLEE;
    life.takeFright(entity);
    entered(Activity.FLEE);
    life.run(entity, brain.kind.speed(), delta);
  }
}
