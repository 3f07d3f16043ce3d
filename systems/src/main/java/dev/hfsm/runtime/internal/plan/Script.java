package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.StateSpec;
import dev.hfsm.chart.internal.TransitionNode;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one state's text says, compiled. {@link StatePlan} adds what other states ask of it. */
public final class Script {
  public final TransitionPlan[] own;
  public final TransitionPlan[] any;
  public final Op[][] labels;
  public final Term weight;
  public final @Nullable Test leaveWhen;
  public final @Nullable Test failWhen;
  public final @Nullable Test succeedWhen;
  public final @Nullable Site task;

  /** By hook: the actions, and then the behaviours. */
  final Op[][] hooks;

  private final Op[] anyEventHandlers;
  private final Int2ObjectMap<Op[]> handlers = new Int2ObjectOpenHashMap<>();

  /** Its regions must have been compiled, since asking for its outcome asks for theirs. */
  Script(Usage usage, StateNode node, Predicate<TransitionNode> exitsAHolder) {
    StateSpec spec = node.spec;
    Expressions values = new Expressions(usage, new Place(node, null));
    Statements statements = new Statements(usage, new Place(node, null));
    failWhen = spec.failWhen() == null ? null : values.test(spec.failWhen());
    succeedWhen = spec.succeedWhen() == null ? null : values.test(spec.succeedWhen());
    usage.outcomeTests.put(
        node, Node.present(failWhen, succeedWhen).map(Test.class::cast).toList());
    leaveWhen = spec.leaveWhen() == null ? null : values.test(spec.leaveWhen());
    task = spec.task() == null ? null : values.site(spec.task(), "");
    weight =
        spec.weight() == null || node.isRoot()
            ? Term.number(1)
            : new Expressions(usage, new Place(node.holder(), null)).term(spec.weight());
    own = compile(usage, node.own, exitsAHolder);
    any = compile(usage, node.holdsFsm() ? node.any : new TransitionNode[0], exitsAHolder);
    labels =
        spec.labels().stream().map(label -> statements.compile(label.steps())).toArray(Op[][]::new);
    hooks =
        Arrays.stream(Hook.values())
            .map(
                hook ->
                    statements.withBehaviors(
                        spec.hooks().getOrDefault(hook, List.of()), Activity.of(hook).word))
            .toArray(Op[][]::new);
    anyEventHandlers = statements.withBehaviors(List.of(), Activity.HANDLE.word);
    spec.handlers()
        .forEach(
            (event, actions) ->
                handlers.put(
                    event.intValue(), statements.withBehaviors(actions, Activity.HANDLE.word)));
  }

  private static TransitionPlan[] compile(
      Usage usage, TransitionNode[] list, Predicate<TransitionNode> exitsAHolder) {
    return Arrays.stream(list)
        .map(node -> new TransitionPlan(usage, node, exitsAHolder.test(node)))
        .toArray(TransitionPlan[]::new);
  }

  /** Returns all that runs for an event: the actions, and then the behaviours. */
  Op[] handlers(int event) {
    return handlers.getOrDefault(event, anyEventHandlers);
  }

  Stream<TransitionPlan> transitions() {
    return Stream.concat(Arrays.stream(own), Arrays.stream(any));
  }

  Stream<TransitionPlan> polled() {
    return transitions().filter(transition -> transition.event == ChartSpec.NONE);
  }
}
