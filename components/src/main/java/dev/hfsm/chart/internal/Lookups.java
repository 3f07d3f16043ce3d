package dev.hfsm.chart.internal;

import dev.hfsm.chart.State;
import dev.hfsm.chart.Variable;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Resolves handles and names against one chart, and remembers the answers so that asking again
 * allocates nothing. Any thread may ask.
 *
 * <p>{@code from} is the calling state: inside a subtree, the handles and absolute paths of the
 * machine that it was made from mean that subtree.
 */
@SuppressWarnings("ReferenceEquality") // An equal chart has other nodes.
public final class Lookups {
  private final ChartModel chart;
  private final Map<String, VariableNode> variablesByName = new ConcurrentHashMap<>();
  private final Map<StateNode, Map<VariableHandle, VariableNode>> variablesByTop =
      new ConcurrentHashMap<>();
  private final NamesByCaller<VariableNode> variablesByCaller;
  private final NamesByCaller<NamedConstant> constantsByCaller;
  private final NamesByCaller<StateNode> statesByCaller;
  private final NamesByCaller<StateNode> statesByTop;

  public Lookups(ChartModel chart) {
    this.chart = chart;
    variablesByCaller = new NamesByCaller<>(chart.states.length);
    constantsByCaller = new NamesByCaller<>(chart.states.length);
    statesByCaller = new NamesByCaller<>(chart.states.length);
    statesByTop = new NamesByCaller<>(chart.states.length);
  }

  public VariableNode variable(Variable variable, StateNode from) {
    VariableHandle handle = (VariableHandle) variable;
    StateNode top = top(handle.machine, from, handle);
    Map<VariableHandle, VariableNode> known =
        variablesByTop.computeIfAbsent(top, key -> new ConcurrentHashMap<>());
    VariableNode found = known.get(handle);
    if (found == null) {
      found = below(top, handle);
      VariableHandle.requireType(found.handle, handle.type());
      known.put(handle, found);
    }
    return found;
  }

  /** A field variable that a used file repeats is in the chart only as its host's. */
  private VariableNode below(StateNode top, VariableHandle handle) {
    return Arrays.stream(top.lineage)
        .flatMap(state -> Arrays.stream(state.variables))
        .filter(each -> each.spec.from() != null && each.spec.name().equals(handle.name()))
        .findFirst()
        .orElseGet(
            () ->
                chart.variableNode(
                    StatePaths.join(
                        StatePaths.join(top.path(), handle.statePath()), handle.name())));
  }

  public VariableNode variable(String reference) {
    VariableNode found = variablesByName.get(reference);
    if (found == null) {
      found = chart.variableNode(reference);
      variablesByName.put(reference, found);
    }
    return found;
  }

  /** Prefers the variable of a name that the calling state or an ancestor declares. */
  public VariableNode variable(String reference, StateNode from) {
    VariableNode known = variablesByCaller.get(from, reference);
    return known != null ? known : variablesByCaller.put(from, reference, nearest(reference, from));
  }

  private VariableNode nearest(String reference, StateNode from) {
    String name = Names.normalize(reference);
    return Arrays.stream(from.lineage)
        .flatMap(state -> Arrays.stream(state.variables))
        .filter(variable -> variable.spec.name().equals(name))
        .findAny()
        .orElseGet(() -> variable(reference));
  }

  /** Prefers the constant of the calling state, and then that of the nearest ancestor. */
  public NamedConstant constant(String reference, StateNode from) {
    NamedConstant known = constantsByCaller.get(from, reference);
    return known != null
        ? known
        : constantsByCaller.put(from, reference, nearestConstant(reference, from));
  }

  private NamedConstant nearestConstant(String reference, StateNode from) {
    NamedConstant found = null;
    for (int depth = from.depth; found == null && depth >= 0; depth--) {
      found = from.lineage[depth].constant(Names.normalize(reference));
    }
    return found == null ? chart.constant(reference) : found;
  }

  public StateNode state(State state, StateNode from) {
    StateNode node = (StateNode) state;
    if (node.chart == chart) {
      return node;
    }
    StateNode top = top(node.chart.name(), from, node);
    StateNode known = statesByTop.get(top, node.path());
    return known != null ? known : statesByTop.put(top, node.path(), find(node.path(), top, top));
  }

  public StateNode state(String reference, StateNode from) {
    StateNode known = statesByCaller.get(from, reference);
    if (known != null) {
      return known;
    }
    StateNode top = from;
    while (!top.isRoot() && top.spec.machines().isEmpty()) {
      top = top.holder();
    }
    return statesByCaller.put(
        from, reference, find(reference, from == top ? top : from.holder(), top));
  }

  private StateNode find(String reference, StateNode home, StateNode top) {
    // The state that holds a subtree also has code of its host, which may name any state.
    boolean inside =
        top.isRoot() || !chart.paths.matches(reference, home.index, top.index).isEmpty();
    return inside
        ? chart.state(reference, home, top)
        : chart.state(reference, top.holder(), chart.root);
  }

  /** Returns the index of a label that the game names, or {@link ChartSpec#NONE} for null. */
  public int label(StateNode state, @Nullable String name) {
    if (name == null) {
      return ChartSpec.NONE;
    }
    int label = state.labelIndex(Names.normalize(name));
    if (label == ChartSpec.NONE) {
      throw chart.error(
          state
              + " has no label '"
              + name
              + "'. "
              + Names.suggest(name, state.spec.labels().stream().map(LabelSpec::name).toList()));
    }
    return label;
  }

  private boolean meansRoot(String machine) {
    return machine.equals(chart.name()) || machine.equals(VariableHandle.ANY_MACHINE);
  }

  /** Returns the state that stands for the root of a handle's machine. */
  private StateNode top(String machine, StateNode from, Object handle) {
    if (meansRoot(machine)) {
      return chart.root;
    }
    for (int depth = from.depth; depth >= 0; depth--) {
      if (from.lineage[depth].spec.machines().contains(machine)) {
        return from.lineage[depth];
      }
    }
    throw chart.error(
        "the handle "
            + handle
            + " belongs to the machine '"
            + machine
            + "'. Look it up in this machine; a variable of a subtree by its state's path.");
  }
}
