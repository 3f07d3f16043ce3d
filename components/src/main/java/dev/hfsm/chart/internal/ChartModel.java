package dev.hfsm.chart.internal;

import dev.hfsm.chart.Chart;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.Priority;
import dev.hfsm.chart.ProcessType;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Tag;
import dev.hfsm.chart.Variable;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A chart as linked nodes. Two are equal when the checker found them to say the same. */
public final class ChartModel implements Chart {
  public final ChartSpec spec;
  public final StateNode[] states;
  public final StateNode root;
  public final VariableNode[] variables;
  public final TransitionNode[] transitions;
  public final StatePaths paths;

  /** How many states can be active at once. */
  public final int slots;

  /** How many states have a {@link StateNode#holding}. */
  public final int holders;

  private final List<State> stateList;
  private final List<Variable> variableList;
  private final List<Event> events;
  private final List<Tag> tags;
  private final Object2IntOpenHashMap<String> eventIndices = new Object2IntOpenHashMap<>();

  public ChartModel(ChartSpec spec) {
    this.spec = spec;
    events = spec.events().stream().map(Event::new).toList();
    eventIndices.defaultReturnValue(ChartSpec.NONE);
    events.forEach(event -> eventIndices.put(event.name(), eventIndices.size()));

    states = new StateNode[spec.states().size()];
    List<List<StateNode>> children = createStates();
    root = states[0];
    stateList = List.of(states);
    tags = stateList.stream().flatMap(state -> state.tags().stream()).distinct().toList();
    paths = new StatePaths(stateList.stream().map(State::path).toList());

    variables = new VariableNode[spec.variables().size()];
    Arrays.setAll(
        variables,
        i ->
            new VariableNode(
                this, i, spec.variables().get(i), states[spec.variables().get(i).state()]));
    variableList = Arrays.stream(variables).<Variable>map(variable -> variable.handle).toList();
    Map<StateNode, List<VariableNode>> declared =
        Arrays.stream(variables).collect(Collectors.groupingBy(variable -> variable.state));

    List<TransitionNode> all = new ArrayList<>();
    for (StateNode state : states) {
      int first = all.size();
      addTransitions(all, state, state.spec.transitions(), false);
      addTransitions(all, state, state.spec.any(), true);
      state.link(
          children.get(state.index),
          declared.getOrDefault(state, List.of()),
          all.subList(first, all.size()));
    }
    transitions = all.toArray(TransitionNode[]::new);
    slots = assignSlots(root, 0);
    holders = numberHolders();
  }

  private List<List<StateNode>> createStates() {
    List<List<StateNode>> children = new ArrayList<>();
    for (int index = 0; index < states.length; index++) {
      StateSpec state = spec.states().get(index);
      children.add(new ArrayList<>());
      List<StateNode> siblings = index == 0 ? new ArrayList<>() : children.get(state.parent());
      states[index] =
          new StateNode(
              this, state, index, index == 0 ? null : states[state.parent()], siblings.size());
      siblings.add(states[index]);
      for (StateNode ancestor : states[index].lineage) {
        ancestor.end = index + 1;
      }
    }
    return children;
  }

  private void addTransitions(
      List<TransitionNode> all, StateNode state, List<TransitionSpec> list, boolean any) {
    for (int ordinal = 0; ordinal < list.size(); ordinal++) {
      TransitionSpec each = list.get(ordinal);
      all.add(
          new TransitionNode(each, all.size(), ordinal, state, any, stateOrNull(each.target())));
    }
  }

  private int numberHolders() {
    int count = 0;
    for (StateNode state : states) {
      if (state.isRoot() || state.children.length > 0) {
        state.holding = count++;
      }
    }
    return count;
  }

  /** Returns the first slot that the state and its descendants leave free. */
  private static int assignSlots(StateNode state, int slot) {
    state.slot = slot;
    int free = slot + 1;
    for (StateNode child : state.children) {
      free = Math.max(free, assignSlots(child, state.parallel ? free : slot + 1));
    }
    return free;
  }

  public @Nullable StateNode stateOrNull(int index) {
    return index == ChartSpec.NONE ? null : states[index];
  }

  /** Returns the index of an event, or {@link ChartSpec#NONE} if this chart does not declare it. */
  public int indexOf(Event event) {
    return eventIndices.getInt(event.name());
  }

  /** Finds a state as {@link StatePaths#matches} does, or throws. */
  public StateNode state(String reference, StateNode home, StateNode top) {
    List<Integer> matches = paths.matches(reference, home.index, top.index);
    if (matches.size() != 1) {
      throw error(paths.explain(reference, matches));
    }
    return states[matches.get(0)];
  }

  /** Finds a variable as {@link Chart#variable} does, or throws. */
  public VariableNode variableNode(String reference) {
    return declared(
        "variable",
        reference,
        state -> Arrays.stream(state.variables),
        each -> each.spec.name(),
        each -> each.state);
  }

  /** Finds a constant as {@link Chart#floatConstant} does, or throws. */
  public NamedConstant constant(String reference) {
    NamedConstant outermost = root.constant(Names.normalize(reference));
    // A used file may repeat a name of the root.
    return outermost != null
        ? outermost
        : declared(
            "constant",
            reference,
            state -> state.spec.constants().keySet().stream().map(state::constant),
            NamedConstant::name,
            NamedConstant::state);
  }

  private <T> T declared(
      String what,
      String reference,
      Function<StateNode, Stream<T>> declarations,
      Function<T, String> nameOf,
      Function<T, StateNode> stateOf) {
    String wanted = Names.normalize(reference);
    int slash = wanted.lastIndexOf('/');
    String name = wanted.substring(slash + 1);
    Stream<StateNode> holders =
        slash < 0
            ? Arrays.stream(states)
            : Stream.of(state(wanted.substring(0, Math.max(slash, 1)), root, root));
    List<T> among = holders.flatMap(declarations).toList();
    List<T> found = among.stream().filter(each -> nameOf.apply(each).equals(name)).toList();
    if (found.isEmpty()) {
      throw error(
          "there is no "
              + what
              + " '"
              + reference
              + "'. "
              + Names.suggest(name, among.stream().map(nameOf).toList()));
    }
    if (found.size() > 1) {
      throw error(
          "several states declare '"
              + name
              + "'. Put the state before it, as in '"
              + StatePaths.join(stateOf.apply(found.get(0)).path(), name)
              + "'.");
    }
    return found.get(0);
  }

  /** Returns the exception for a wrong use of this machine. */
  public IllegalArgumentException error(String problem) {
    return new IllegalArgumentException("Machine '" + name() + "': " + problem);
  }

  @Override
  public String name() {
    return spec.name();
  }

  @Override
  public ProcessType process() {
    return spec.process();
  }

  @Override
  public Priority priority() {
    return spec.priority();
  }

  @Override
  public List<State> states() {
    return stateList;
  }

  @Override
  public List<Variable> variables() {
    return variableList;
  }

  @Override
  public List<Event> events() {
    return events;
  }

  @Override
  public State state(String reference) {
    return state(reference, root, root);
  }

  @Override
  public Event event(String name) {
    int index = eventIndices.getInt(Names.normalize(name));
    if (index == ChartSpec.NONE) {
      throw error("there is no event '" + name + "'. " + Names.suggest(name, spec.events()));
    }
    return events.get(index);
  }

  @Override
  public List<Tag> tags() {
    return tags;
  }

  @Override
  public Tag tag(String name) {
    Tag tag = new Tag(name);
    if (!tags.contains(tag)) {
      throw error(
          "there is no tag '"
              + name
              + "'. "
              + Names.suggest(name, tags.stream().map(Tag::name).toList()));
    }
    return tag;
  }

  @Override
  public float floatConstant(String reference) {
    return constant(reference).floatValue();
  }

  @Override
  public int intConstant(String reference) {
    return constant(reference).intValue();
  }

  @Override
  public boolean boolConstant(String reference) {
    return constant(reference).boolValue();
  }

  @Override
  public String stringConstant(String reference) {
    return constant(reference).stringValue();
  }

  @Override
  public Variable variable(String reference) {
    return variableNode(reference).handle;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ChartModel that && spec.equals(that.spec);
  }

  @Override
  public int hashCode() {
    return spec.hashCode();
  }

  @Override
  public String toString() {
    return name();
  }
}
