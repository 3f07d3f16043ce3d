package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.Priority;
import dev.hfsm.chart.Tag;
import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.chart.internal.VariableSpec;
import dev.hfsm.runtime.internal.BoundMachine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that follows from a machine alone. It is made once, and serves every world and thread. */
public final class Plan {
  private static final StatePlan[] NO_STATES = {};

  public final ChartModel chart;

  /** By the index of the state. */
  public final StatePlan[] states;

  public final StatePlan root;
  public final TransitionPlan[] transitions;
  public final Site[] sites;

  /** By state, the polled pass of a row whose innermost state it is. */
  public final Glance[] glances;

  /** The same, where it only decides whether a row that has just changed state may sleep. */
  public final Glance[] guesses;

  /** Those of the ends of both that choose nothing. */
  public final Vigil[] vigils;

  /** The keys of the components that states list. */
  public final List<String> components;

  /** The variables that a polled pass reads. */
  public final int[] watched;

  /** Those of them that have bands: the floats, and from {@link #firstField} on the fields. */
  public final int[] banded;

  public final int firstField;

  /** By variable, its position in {@link #banded}. */
  public final int[] bandOf;

  /** How many sets of masks keep the answers of a pass. */
  public final int memos;

  /** Whether a polled pass may call batch code. */
  public final boolean gathers;

  public final boolean setsAlarms;
  public final boolean holdsTransitions;
  public final boolean usesUpTriggers;
  public final boolean defers;
  public final boolean innerFirst;

  /** The most transitions that one pass can choose for a row. */
  public final int mostChoices;

  /** Of the three update hooks. */
  public final Tour[] toursWithErrands;

  private final BoundMachine machine;
  private final @Nullable Route[] routes;
  private final StatePlan[][] statesByHook;
  private final Tour[] tours;
  private final StatePlan[][] statesByComponent;
  private final Map<Tag, StatePlan[]> statesByTag = new HashMap<>();

  /** Made on first use, as all would take states times events. */
  private final @Nullable Audience[] audiences;

  /** Returns a machine's one plan. */
  public static Plan of(BoundMachine machine) {
    return (Plan) machine.plan(Plan::new);
  }

  private Plan(BoundMachine machine) {
    this.machine = machine;
    chart = machine.chart;
    Usage usage = new Usage(chart, machine.bindings, 0);
    holdsTransitions = Arrays.stream(chart.states).anyMatch(each -> each.spec.leaveWhen() != null);
    states = compile(usage);
    root = states[0];
    sites = usage.sites.toArray(Site[]::new);
    components = List.copyOf(usage.components);
    transitions = new TransitionPlan[chart.transitions.length];
    routes = new Route[transitions.length];
    Batching batching = new Batching(states);
    allTransitions()
        .forEach(
            transition -> {
              transitions[transition.index] = transition;
              routes[transition.index] = batching.route(transition);
            });
    Memos kept = new Memos(states, usage.sites);
    memos = kept.count;
    gathers = kept.gathers;
    watched =
        Waker.watched(
            Arrays.stream(states).flatMap(state -> state.script.polled()).map(each -> each.when));
    int[] floats =
        watched(spec -> spec.from() == null && spec.type() == VariableType.FLOAT).toArray();
    banded =
        IntStream.concat(Arrays.stream(floats), watched(spec -> spec.from() != null)).toArray();
    firstField = floats.length;
    bandOf = new int[chart.variables.length];
    IntStream.range(0, banded.length).forEach(position -> bandOf[banded[position]] = position);
    setsAlarms =
        Arrays.stream(states)
            .flatMap(each -> Arrays.stream(each.wakers))
            .anyMatch(Waker::setsAlarm);
    usesUpTriggers = allTransitions().anyMatch(transition -> transition.usesUp.length > 0);
    defers = Arrays.stream(states).anyMatch(state -> !state.node.spec.defer().isEmpty());
    innerFirst = chart.priority() == Priority.INNER_FIRST;
    mostChoices = mostChoices(chart.root);
    statesByHook =
        Arrays.stream(Hook.values())
            .map(hook -> Audience.those(states, state -> state.hook(hook).length > 0))
            .toArray(StatePlan[][]::new);
    tours = Arrays.stream(Hook.values()).map(hook -> new Tour(states, hook)).toArray(Tour[]::new);
    toursWithErrands =
        Stream.of(Hook.PHYSICS_UPDATE, Hook.UPDATE, Hook.LATE_UPDATE)
            .map(this::tour)
            .filter(tour -> tour.hasErrands)
            .toArray(Tour[]::new);
    statesByComponent =
        components.stream()
            .map(name -> Audience.those(states, each -> each.node.spec.components().contains(name)))
            .toArray(StatePlan[][]::new);
    for (Tag tag : chart.tags()) {
      statesByTag.put(tag, Audience.those(states, state -> state.node.tags().contains(tag)));
    }
    audiences = new Audience[chart.events().size()];
    Glance[] chains = Chain.forAll(states, ChartSpec.NONE, true);
    List<Vigil> quiet = new ArrayList<>();
    glances = Unfolding.of(this, chains, false, quiet);
    guesses = Unfolding.of(this, chains, true, quiet);
    vigils = quiet.toArray(Vigil[]::new);
  }

  private IntStream watched(Predicate<VariableSpec> kind) {
    return Arrays.stream(watched).filter(variable -> kind.test(chart.variables[variable].spec));
  }

  /** Goes from the last state to the first, so that each comes after all that is inside it. */
  private StatePlan[] compile(Usage usage) {
    int count = chart.states.length;
    boolean[] holdsBack = new boolean[count];
    Script[] scripts = new Script[count];
    for (StateNode state : chart.states) {
      for (int depth = 0; state.spec.leaveWhen() != null && depth <= state.depth; depth++) {
        holdsBack[state.lineage[depth].index] = true;
      }
    }
    Predicate<TransitionNode> exitsAHolder =
        each ->
            holdsBack[
                (each.scope == each.state ? each.state : each.scope.childToward(each.state)).index];
    for (int index = count - 1; index >= 0; index--) {
      scripts[index] = new Script(usage, chart.states[index], exitsAHolder);
    }
    StatePlan[] plans = new StatePlan[count];
    for (int index = count - 1; index >= 0; index--) {
      plans[index] =
          new StatePlan(usage, chart.states[index], scripts[index], plans, holdsTransitions);
    }
    return plans;
  }

  private Stream<TransitionPlan> allTransitions() {
    return Arrays.stream(states).flatMap(state -> state.script.transitions());
  }

  private static int mostChoices(StateNode state) {
    IntStream inside = Arrays.stream(state.children).mapToInt(Plan::mostChoices);
    return Math.max(1, state.parallel ? inside.sum() : inside.max().orElse(1));
  }

  public StatePlan of(StateNode state) {
    return states[state.index];
  }

  /** Returns the way of a transition if many rows can take it together, else null. */
  public @Nullable Route route(int transition) {
    return routes[transition];
  }

  /** Returns, in document order, the states that have something to run for a hook. */
  public StatePlan[] statesWith(Hook hook) {
    return statesByHook[hook.ordinal()];
  }

  public Tour tour(Hook hook) {
    return tours[hook.ordinal()];
  }

  public StatePlan[] statesWith(Tag tag) {
    return statesByTag.getOrDefault(tag, NO_STATES);
  }

  public StatePlan[] statesWithComponent(int component) {
    return statesByComponent[component];
  }

  public Audience audienceOf(int event) {
    Audience audience = audiences[event];
    return audience != null ? audience : gather(event);
  }

  /** It is a method of its own so that the JIT, which inlines every constructor, leaves it out. */
  private synchronized Audience gather(int event) {
    Audience audience = audiences[event];
    if (audience == null) {
      audience = new Audience(states, event);
      audiences[event] = audience;
    }
    return audiences[event];
  }

  /** Returns whether any thread may run a state's part of a polled pass. */
  public boolean looksOnAnyThread(StatePlan state, Predicate<Site> isSafe) {
    return state.script.transitions().noneMatch(transition -> transition.mayBeHeld)
        && runOnAnyThread(state.script.polled().map(transition -> transition.when), isSafe);
  }

  public static boolean runOnAnyThread(Stream<? extends Node> nodes, Predicate<Site> isSafe) {
    return nodes
        .flatMap(Node::parts)
        .allMatch(
            part -> part.reach().anyThread && (!(part instanceof Site site) || isSafe.test(site)));
  }

  /** Compiles an expression that is no part of the plan, as if it stood at a place. */
  public Term compile(Expr expr, Place place) {
    return new Expressions(new Usage(chart, machine.bindings, sites.length), place).term(expr);
  }

  /** Compiles the seconds that a timer of a transition waits, which may be drawn for each row. */
  public Term compileWait(Expr.After timer, Place place) {
    return compile(timer, place).test().left();
  }
}
