package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.StateType;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.StateSpec;
import java.util.Arrays;
import java.util.List;

/**
 * A state as lists of operations. A feature that entering or exiting must know of adds one here,
 * and a state without the feature has none.
 */
public final class StatePlan {
  public final StateNode node;
  public final int index;

  // Copied from the chart, so that a change of state reads no other object.
  public final int depth;
  public final int slot;
  public final int parent;
  public final boolean isLeaf;
  public final boolean isExit;

  /** The {@link StateNode#holding} of its FSM, or none. */
  public final int heldIn;

  public final Script script;
  public final TransitionPlan[] own;
  public final TransitionPlan[] any;

  /** What follows the restart of its timer. */
  public final Op[] preparing;

  /** What comes before its enter or resume hook. */
  public final Op[] opening;

  /** What comes before the exit hook of a paused state. */
  public final Op[] reopening;

  /** What follows its enter hook, unless it is entered as an exit state. */
  public final Op[] beginning;

  /** What comes before its exit hook. */
  public final Op[] ending;

  /** What follows its exit hook. */
  public final Op[] closing;

  /** What follows its pause hook. */
  public final Op[] stowing;

  /** What happens when it ceases to be current, also after a manual exit. */
  public final Op[] vacating;

  /** What can change the answer of its polled transitions. */
  public final Waker[] wakers;

  /** Whether a pass has anything to ask below it: its {@code any} list, or a descendant's list. */
  public final boolean offersInside;

  /** Whether it or a descendant has a waker. */
  public final boolean wakes;

  /** All that entering runs after {@link #preparing}, and exiting before {@link #vacating}. */
  public final Op[] enteringTogether;

  public final Op[] exitingTogether;

  /** Whether its enter hook can run for many rows as if they came one after another. */
  public final boolean greetsTogether;

  private final Op[][] hooks;

  /** Its children must have their plans. */
  StatePlan(Usage usage, StateNode node, Script script, StatePlan[] plans, boolean holds) {
    this.node = node;
    this.index = node.index;

    depth = node.depth;
    slot = node.slot;
    isLeaf = node.children.length == 0;
    isExit = node.isInFsm() && node.type() == StateType.EXIT;
    parent = node.isRoot() ? ChartSpec.NONE : node.holder().index;
    heldIn = node.isInFsm() ? node.holder().holding : ChartSpec.NONE;
    this.script = script;
    own = script.own;
    any = script.any;
    StateSpec spec = node.spec;
    preparing = preparing(usage);
    reopening = forComponents(usage, Op.Kind.ADD_COMPONENT);
    opening = Op.join(reopening, onlyIf(spec.animation() != null, Op.Kind.PLAY_ANIMATION));
    beginning =
        Op.join(
            onlyIf(spec.task() != null, Op.Kind.START_TASK),
            onlyIf(spec.type() == StateType.CHOICE, Op.Kind.DECIDE));
    ending = onlyIf(spec.task() != null, Op.Kind.CANCEL_TASK);
    stowing =
        Op.join(
            forComponents(usage, Op.Kind.RELEASE_COMPONENT),
            onlyIf(!spec.defer().isEmpty(), Op.Kind.RELEASE_EVENTS));
    closing = Op.join(onlyIf(usage.stampExit.contains(node), Op.Kind.STAMP_EXIT), stowing);
    vacating = onlyIf(holds, Op.Kind.DROP_HELD);
    hooks = script.hooks.clone();
    hooks[Hook.UPDATE.ordinal()] =
        Op.join(
            onlyIf(script.labels.length > 0, Op.Kind.RUN_LABEL),
            hook(Hook.UPDATE),
            onlyIf(usage.countUpdates.contains(node), Op.Kind.COUNT_UPDATE));
    hooks[Hook.PHYSICS_UPDATE.ordinal()] =
        Op.join(
            hook(Hook.PHYSICS_UPDATE),
            onlyIf(usage.countPhysicsUpdates.contains(node), Op.Kind.COUNT_PHYSICS_UPDATE));
    enteringTogether = Op.join(opening, hook(Hook.ENTER), beginning);
    exitingTogether = Op.join(ending, hook(Hook.EXIT), closing);
    Op[] enter = hook(Hook.ENTER);
    greetsTogether =
        opening.length + beginning.length == 0
            && (Op.areBulk(enter) || (enter.length == 1 && enter[0].kind == Op.Kind.CALL));
    wakers = Waker.of(usage.chart, script.polled().map(transition -> transition.when));
    List<StatePlan> children = Arrays.stream(node.children).map(each -> plans[each.index]).toList();
    offersInside =
        any.length > 0
            || children.stream().anyMatch(child -> child.own.length > 0 || child.offersInside);
    wakes = wakers.length > 0 || children.stream().anyMatch(child -> child.wakes);
  }

  private Op[] preparing(Usage usage) {
    boolean nested = node.spec.resetNested() && node.children.length > 0;
    return Op.join(
        onlyIf(usage.drawLuck.contains(node), Op.Kind.DRAW_LUCK),
        onlyIf(node.spec.resetVariables() && node.variables.length > 0, Op.Kind.RESET_VARIABLES),
        onlyIf(nested, Op.Kind.RESET_DESIGNATIONS),
        Arrays.stream(node.children)
            .filter(child -> nested && child.variables.length > 0)
            .map(child -> Op.of(Op.Kind.RESET_VARIABLES, child.index))
            .toArray(Op[]::new));
  }

  private Op[] forComponents(Usage usage, Op.Kind kind) {
    return node.spec.components().stream()
        .map(name -> Op.of(kind, usage.component(name)))
        .toArray(Op[]::new);
  }

  private Op[] onlyIf(boolean needed, Op.Kind kind) {
    return needed ? new Op[] {Op.of(kind, index)} : Op.NONE;
  }

  /** Returns all that runs for a hook: the label, the actions, the behaviours and the count. */
  public Op[] hook(Hook hook) {
    return hooks[hook.ordinal()];
  }

  /** Returns whether it counts how often it has had one of the update hooks. */
  public boolean counts(Hook hook) {
    return Arrays.stream(hook(hook))
        .anyMatch(op -> op.kind == Op.Kind.COUNT_UPDATE || op.kind == Op.Kind.COUNT_PHYSICS_UPDATE);
  }

  public boolean drawsLuck() {
    return preparing.length > 0 && preparing[0].kind == Op.Kind.DRAW_LUCK;
  }
}
