package dev.hfsm.bench.town;

import com.artemis.Component;
import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
import dev.hfsm.bench.world.GdxState;
import java.util.List;

/**
 * The chart flattened into one gdx-ai machine, whose states all entities share. The system tests
 * for danger itself, which spares the call of a global state.
 */
final class GdxAiMinds extends PeerMinds<GdxAiMinds.Brain> {
  /** The component. */
  @SuppressWarnings("NullAway.Init") // Artemis makes it, and add fills it in.
  public static final class Brain extends Component {
    final DefaultStateMachine<Brain, GdxState<Brain>> machine = new DefaultStateMachine<>(this);
    Kind kind;
    int entity;
    double until;
  }

  private final GdxState<Brain> idle = new Idle();
  private final GdxState<Brain> walk = new Walk();
  private final GdxState<Brain> work = new Work();
  private final GdxState<Brain> eat = new Eat();
  private final GdxState<Brain> flee = new Flee();

  GdxAiMinds(Life life) {
    super(Brain.class, life);
  }

  @Override
  public void add(int entity, Kind kind) {
    Brain brain = add(entity);
    brain.kind = kind;
    brain.entity = entity;
    brain.machine.changeState(idle);
  }

  @Override
  public Activity activity(int entity) {
    GdxState<Brain> state = get(entity).machine.getCurrentState();
    return Activity.values()[List.of(idle, walk, work, eat, flee).indexOf(state)];
  }

  @Override
  protected void process(int entity) {
    Brain brain = get(entity);
    if (!brain.machine.isInState(flee) && life.threatened(entity, brain.kind.sight())) {
      brain.machine.changeState(flee);
    } else {
      brain.machine.getCurrentState().update(brain);
    }
  }

  private final class Idle implements GdxState<Brain> {
    @Override
    public void enter(Brain brain) {
      brain.until = clock.in(brain.kind.rest());
      entered(Activity.IDLE);
    }

    @Override
    public void update(Brain brain) {
      if (life.hungry(brain.entity, brain.kind.appetite())) {
        brain.machine.changeState(eat);
      } else if (clock.reached(brain.until)) {
        brain.machine.changeState(walk);
      }
    }
  }

  private final class Walk implements GdxState<Brain> {
    @Override
    public void enter(Brain brain) {
      life.pickGoal(brain.entity);
      entered(Activity.WALK);
      life.walk(brain.entity, brain.kind.speed(), world.delta);
    }

    @Override
    public void update(Brain brain) {
      if (life.arrived(brain.entity)) {
        brain.machine.changeState(work);
      } else {
        life.walk(brain.entity, brain.kind.speed(), world.delta);
      }
    }
  }

  private final class Work implements GdxState<Brain> {
    @Override
    public void enter(Brain brain) {
      entered(Activity.WORK);
      life.work(brain.entity, brain.kind.skill(), world.delta);
    }

    @Override
    public void update(Brain brain) {
      if (life.hungry(brain.entity, brain.kind.appetite())) {
        brain.machine.changeState(eat);
      } else if (life.laden(brain.entity, brain.kind.capacity())) {
        brain.machine.changeState(idle);
      } else {
        life.work(brain.entity, brain.kind.skill(), world.delta);
      }
    }

    @Override
    public void exit(Brain brain) {
      life.deliver(brain.entity);
    }
  }

  private final class Eat implements GdxState<Brain> {
    @Override
    public void enter(Brain brain) {
      entered(Activity.EAT);
      life.eat(brain.entity, world.delta);
    }

    @Override
    public void update(Brain brain) {
      if (life.fed(brain.entity)) {
        brain.machine.changeState(idle);
      } else {
        life.eat(brain.entity, world.delta);
      }
    }
  }

  private final class Flee implements GdxState<Brain> {
    @Override
    public void enter(Brain brain) {
      life.takeFright(brain.entity);
      entered(Activity.FLEE);
      life.run(brain.entity, brain.kind.speed(), world.delta);
    }

    @Override
    public void update(Brain brain) {
      if (life.safe(brain.entity, brain.kind.safety())) {
        brain.machine.changeState(idle);
      } else {
        life.run(brain.entity, brain.kind.speed(), world.delta);
      }
    }
  }
}
