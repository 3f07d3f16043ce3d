package dev.hfsm.runtime.internal.code;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.StateSpec;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Behavior;
import dev.hfsm.runtime.internal.Activity;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.HookObserver;
import dev.hfsm.table.internal.Activations;
import dev.hfsm.table.internal.IntColumn;
import dev.hfsm.table.internal.RowSet;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.Values;
import dev.hfsm.table.internal.Watchlist;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A state, compiled, beside the columns that entering and exiting it touch. */
public final class StateCode {
  private static final Step[] NO_STEPS = {};

  public final StateNode node;
  public final RowSet members;
  public final Activations slot;
  public final TransitionCode[] own;
  public final TransitionCode[] any;
  public final Values[] variables;
  public final Real weight;
  public final @Nullable Check leaveWhen;
  public final boolean drawsLuck;
  public final boolean stampsExit;

  /** The {@code handle} methods of its behaviours. */
  private final Step[] anyEventHandlers;

  private final Step[][] hooks;
  private final Int2ObjectMap<Step[]> handlers = new Int2ObjectOpenHashMap<>();

  StateCode(Crowd crowd, Usage usage, StateNode node) {
    this.node = node;
    Table table = crowd.table;
    StateSpec spec = node.spec;
    Expressions compiler = new Expressions(crowd, usage, Place.in(node));
    Statements statements = new Statements(compiler);
    members = table.paths.members(node);
    slot = table.paths.activations(node);
    own = compile(crowd, usage, node.own);
    any = node.holdsFsm() ? compile(crowd, usage, node.any) : new TransitionCode[0];
    variables =
        Arrays.stream(node.variables)
            .map(variable -> table.values[variable.index])
            .toArray(Values[]::new);
    weight =
        spec.weight() == null || node.isRoot()
            ? row -> 1
            : new Expressions(crowd, usage, Place.in(node.holder())).real(spec.weight());
    leaveWhen = spec.leaveWhen() == null ? null : compiler.check(spec.leaveWhen());
    drawsLuck = usage.drawLuck.contains(node);
    stampsExit = usage.stampExit.contains(node);
    hooks =
        Arrays.stream(Hook.values())
            .map(hook -> compile(hook, compiler, usage))
            .toArray(Step[][]::new);

    anyEventHandlers =
        statements
            .behaviors(
                "handle",
                behavior ->
                    agent -> behavior.handle(agent, table.chart.events().get(crowd.context.event)))
            .toArray(Step[]::new);
    spec.handlers()
        .forEach(
            (event, actions) ->
                handlers.put(
                    event.intValue(),
                    Stream.of(statements.compile(actions), anyEventHandlers)
                        .flatMap(Arrays::stream)
                        .toArray(Step[]::new)));
  }

  private static TransitionCode[] compile(Crowd crowd, Usage usage, TransitionNode[] list) {
    return Arrays.stream(list)
        .map(node -> new TransitionCode(crowd, usage, node))
        .toArray(TransitionCode[]::new);
  }

  private Step[] compile(Hook hook, Expressions compiler, Usage usage) {
    Crowd crowd = compiler.crowd;
    Statements statements = new Statements(compiler);
    List<Step> steps = new ArrayList<>();
    HookObserver observer = crowd.engine.settings.hookObserver();
    if (observer != null && HookObserver.OBSERVED.contains(hook)) {
      steps.add(row -> observer.before(crowd.table.entities.get(row), node, hook));
    }
    if (hook == Hook.UPDATE && !node.spec.labels().isEmpty()) {
      steps.add(new Labels(compiler));
    }
    steps.addAll(List.of(statements.compile(node.spec.hooks().getOrDefault(hook, List.of()))));
    statements
        .behaviors(Activity.of(hook).word, behavior -> method(behavior, hook))
        .forEach(steps::add);
    if (hook == Hook.UPDATE && usage.countUpdates.contains(node)) {
      steps.add(count(slot.updates, crowd.table.sleep));
    } else if (hook == Hook.PHYSICS_UPDATE && usage.countPhysicsUpdates.contains(node)) {
      steps.add(count(slot.physicsUpdates, crowd.table.sleep));
    }
    return steps.toArray(NO_STEPS);
  }

  private static Step count(IntColumn counter, Watchlist sleep) {
    return row -> {
      if (counter.get(row) < Integer.MAX_VALUE) {
        counter.set(row, counter.get(row) + 1);
        sleep.wake(row);
      }
    };
  }

  private static Action method(Behavior behavior, Hook hook) {
    return switch (hook) {
      case INIT -> behavior::init;
      case ENTER -> behavior::enter;
      case EXIT -> behavior::exit;
      case PAUSE -> behavior::pause;
      case RESUME -> behavior::resume;
      case UPDATE -> behavior::update;
      case PHYSICS_UPDATE -> behavior::physicsUpdate;
      case LATE_UPDATE -> behavior::lateUpdate;
    };
  }

  /** Returns all that runs for a hook: the label, the actions, the behaviours and the count. */
  public Step[] hook(Hook hook) {
    return hooks[hook.ordinal()];
  }

  /** Returns all that runs for an event: the actions, and then the behaviours. */
  public Step[] handlers(int event) {
    return handlers.isEmpty() ? anyEventHandlers : handlers.getOrDefault(event, anyEventHandlers);
  }
}
