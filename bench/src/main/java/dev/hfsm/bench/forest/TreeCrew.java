package dev.hfsm.bench.forest;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.Task.Status;
import com.badlogic.gdx.ai.btree.branch.Selector;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import com.badlogic.gdx.utils.Array;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The job as a gdx-ai behaviour tree for each entity: {@code selector(sequence(await, plan, walk,
 * chop, takeWood), complain)}. The system tests for danger itself, which spares a dynamic guard
 * selector above the tree.
 */
final class TreeCrew extends PeerCrew<TreeCrew.Brain> {
  /** The component, which is also the blackboard. */
  @SuppressWarnings("NullAway.Init") // Artemis makes it, and hire fills it in.
  public static final class Brain extends Job {
    BehaviorTree<Brain> tree;
    int entity;
    boolean fleeing;
    Step step = Step.IDLE;

    /** Of a job that is over, but not yet reported. It outlasts a flight. */
    @Nullable Status outcome;

    /** The last frame in which a job or a flight ended. An order or a report waits for the next. */
    int breather;
  }

  TreeCrew(Work work) {
    super(Brain.class, work);
  }

  @Override
  public void hire(int entity) {
    Brain brain = add(entity);
    brain.entity = entity;
    var job = tasks(List.of(new Await(), new Plan(), new Walk(), new Chop(), new Report()));
    var root = tasks(List.of(new Sequence<>(job), new Report()));
    brain.tree = new BehaviorTree<>(new Selector<>(root), brain);
  }

  private static Array<Task<Brain>> tasks(List<Task<Brain>> tasks) {
    Array<Task<Brain>> array = new Array<>(tasks.size());
    tasks.forEach(array::add);
    return array;
  }

  @Override
  public Step step(int entity) {
    return get(entity).fleeing ? Step.FLEE : get(entity).step;
  }

  @Override
  protected void process(int entity) {
    Brain brain = get(entity);
    if (brain.danger != brain.fleeing) {
      brain.fleeing = brain.danger;
      brain.breather = work.frame;
      if (brain.fleeing) {
        brain.tree.cancel();
      }
    }
    if (!brain.fleeing) {
      brain.tree.step();
    }
  }

  private abstract static class Leaf extends LeafTask<Brain> {
    @Override
    protected Task<Brain> copyTo(Task<Brain> task) {
      return task;
    }
  }

  private Status conclude(Brain brain, Status outcome) {
    brain.step = Step.GATHER;
    brain.outcome = outcome;
    brain.breather = work.frame;
    return outcome;
  }

  private final class Await extends Leaf {
    @Override
    public Status execute() {
      Brain brain = getObject();
      if (brain.step == Step.IDLE) {
        if (!brain.ordered || brain.breather == work.frame) {
          return Status.RUNNING;
        }
        brain.ordered = false;
      }
      return Status.SUCCEEDED;
    }
  }

  private final class Plan extends Leaf {
    @Override
    public Status execute() {
      Brain brain = getObject();
      if (brain.outcome != null) {
        return brain.outcome;
      }
      if (status != Status.RUNNING) {
        brain.step = Step.PLAN;
        search(brain.entity, brain);
      }
      if (!brain.answered) {
        return Status.RUNNING;
      }
      return brain.found ? Status.SUCCEEDED : conclude(brain, Status.FAILED);
    }
  }

  private final class Walk extends Leaf {
    @Override
    public Status execute() {
      Brain brain = getObject();
      if (brain.outcome != null) {
        return brain.outcome;
      }
      if (status != Status.RUNNING) {
        brain.step = Step.WALK;
        brain.until = clock.in(PATIENCE);
      } else if (clock.reached(brain.until)) {
        return conclude(brain, Status.FAILED);
      } else if (work.arrived(brain.entity)) {
        return Status.SUCCEEDED;
      }
      work.steer(brain.entity, world.delta);
      return Status.RUNNING;
    }
  }

  private final class Chop extends Leaf {
    @Override
    public Status execute() {
      Brain brain = getObject();
      if (brain.outcome != null) {
        return brain.outcome;
      }
      if (status != Status.RUNNING) {
        brain.step = Step.CHOP;
        brain.until = clock.in(CHOPPING);
      }
      return clock.reached(brain.until) ? conclude(brain, Status.SUCCEEDED) : Status.RUNNING;
    }
  }

  private final class Report extends Leaf {
    @Override
    public Status execute() {
      Brain brain = getObject();
      if (brain.breather == work.frame) {
        return Status.RUNNING;
      }
      if (brain.outcome == Status.SUCCEEDED) {
        work.takeWood(brain.entity);
      } else {
        work.complain(brain.entity);
      }
      brain.outcome = null;
      brain.step = Step.IDLE;
      return Status.SUCCEEDED;
    }
  }
}
