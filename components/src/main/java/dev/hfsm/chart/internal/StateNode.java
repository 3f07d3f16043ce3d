package dev.hfsm.chart.internal;

import dev.hfsm.chart.State;
import dev.hfsm.chart.StateType;
import dev.hfsm.chart.Tag;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.Variable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A state at its place in one chart. The fields that are not final are set while that is built. */
public final class StateNode implements State {
  public final ChartModel chart;
  public final StateSpec spec;
  public final int index;
  public final int depth;
  public final boolean parallel;
  public final int defaultLabel;

  /** The position among its siblings. */
  public final int ordinal;

  /** Whether a proper ancestor is parallel. */
  public final boolean inParallel;

  /** The states from the root down to this one, by depth. */
  public final StateNode[] lineage;

  /** Whether any child has {@code blocks}. */
  public boolean hasBlocks;

  public StateNode[] children = {};
  public VariableNode[] variables = {};
  public TransitionNode[] own = {};
  public TransitionNode[] any = {};

  /** One past the index of its last descendant. */
  public int end;

  /**
   * Where a row keeps this state's timer, counters and label. States that are never active together
   * share a slot, and all children of an FSM have the same one.
   */
  public int slot;

  /** Its number among the states with children, by which a row keeps its current child. */
  public int holding = ChartSpec.NONE;

  private final String path;
  private final @Nullable StateNode parent;
  private final List<Tag> tags;
  private List<State> childList = List.of();
  private List<Variable> variableList = List.of();
  private List<Transition> transitionList = List.of();

  StateNode(ChartModel chart, StateSpec spec, int index, @Nullable StateNode parent, int ordinal) {
    this.chart = chart;
    this.spec = spec;
    this.index = index;
    this.parent = parent;
    this.ordinal = ordinal;
    depth = parent == null ? 0 : parent.depth + 1;
    path = parent == null ? "/" : StatePaths.join(parent.path, spec.name());
    parallel = spec.type() == StateType.PARALLEL;
    inParallel = parent != null && (parent.parallel || parent.inParallel);
    lineage = parent == null ? new StateNode[1] : Arrays.copyOf(parent.lineage, depth + 1);
    lineage[depth] = this;
    defaultLabel = labelIndex(LabelSpec.DEFAULT);
    tags = spec.tags().stream().map(Tag::new).toList();
  }

  void link(
      List<StateNode> children, List<VariableNode> variables, List<TransitionNode> transitions) {
    this.children = children.toArray(StateNode[]::new);
    this.variables = variables.toArray(VariableNode[]::new);
    own = transitions.stream().filter(each -> !each.isAny()).toArray(TransitionNode[]::new);
    any = transitions.stream().filter(TransitionNode::isAny).toArray(TransitionNode[]::new);
    hasBlocks = children.stream().anyMatch(child -> !child.spec.blocks().isEmpty());
    childList = List.copyOf(children);
    variableList = variables.stream().<Variable>map(each -> each.handle).toList();
    transitionList =
        transitions.stream()
            .filter(each -> !each.spec.implied())
            .<Transition>map(each -> each)
            .toList();
  }

  public boolean isRoot() {
    return depth == 0;
  }

  /** Returns whether it has children of which one is current. */
  public boolean holdsFsm() {
    return !parallel && children.length > 0;
  }

  /** Returns whether it is one of the children of an FSM: neither the root nor a region. */
  public boolean isInFsm() {
    return depth > 0 && !holder().parallel;
  }

  /** Returns the parent of a state that is not the root. */
  public StateNode holder() {
    return lineage[depth - 1];
  }

  /** Returns whether the other state is this one or lies within it. */
  public boolean contains(StateNode other) {
    return index <= other.index && other.index < end;
  }

  /** Returns the child on the way to a proper descendant. */
  public StateNode childToward(StateNode descendant) {
    return descendant.lineage[depth + 1];
  }

  /** Returns whether a sibling may neither replace nor pause this state. */
  public boolean blocks(StateNode sibling) {
    List<Integer> blocked = spec.blocks();
    for (int i = 0; i < blocked.size(); i++) {
      if (blocked.get(i) == sibling.index) {
        return true;
      }
    }
    return false;
  }

  /** Returns the index of a label, or {@link ChartSpec#NONE}. */
  public int labelIndex(String name) {
    for (int label = 0; label < spec.labels().size(); label++) {
      if (spec.labels().get(label).name().equals(name)) {
        return label;
      }
    }
    return ChartSpec.NONE;
  }

  /** Returns a constant that this state declares, or null. */
  public @Nullable NamedConstant constant(String name) {
    Expr.Constant value = spec.constants().get(name);
    return value == null ? null : new NamedConstant(this, name, value);
  }

  @Override
  public String name() {
    return spec.name();
  }

  @Override
  public String path() {
    return path;
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public StateType type() {
    return spec.type();
  }

  @Override
  public @Nullable State parent() {
    return parent;
  }

  @Override
  public List<State> children() {
    return childList;
  }

  @Override
  public List<Variable> variables() {
    return variableList;
  }

  @Override
  public List<Tag> tags() {
    return tags;
  }

  @Override
  public List<Transition> transitions() {
    return transitionList;
  }

  @Override
  public String comment() {
    return spec.comment();
  }

  @Override
  public String toString() {
    return path;
  }
}
