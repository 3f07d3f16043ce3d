package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Behavior;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.Measure;
import dev.hfsm.runtime.Task;
import dev.hfsm.runtime.ThreadSafe;
import dev.hfsm.runtime.internal.Binding;
import dev.hfsm.runtime.internal.BoundMachine;
import dev.hfsm.runtime.internal.Declared;
import dev.hfsm.runtime.internal.FieldReader;
import dev.hfsm.runtime.internal.loops.Call;
import dev.hfsm.runtime.internal.loops.Compared;
import dev.hfsm.runtime.internal.loops.Cursor;
import dev.hfsm.runtime.internal.loops.Item;
import dev.hfsm.runtime.internal.loops.Lambdas;
import dev.hfsm.runtime.internal.loops.Piece;
import dev.hfsm.runtime.internal.plan.Node;
import dev.hfsm.runtime.internal.plan.Op;
import dev.hfsm.runtime.internal.plan.Plan;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.table.internal.FieldValues;
import dev.hfsm.table.internal.FloatValues;
import dev.hfsm.table.internal.IntValues;
import dev.hfsm.table.internal.Table;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The game's code of one machine, bound in one world, and which threads may run it. */
public final class Code {
  final Attachments.Kind[] components;

  /** The two parts of {@link Plan#banded}. */
  final FloatValues[] watchedFloats;

  final Call[] watchedFields;

  final IntValues[] watchedInts;

  /** The states whose rows have their polled pass on the world's thread. */
  public final StatePlan[] lookingAlone;

  final Quizzes quizzes;

  /** As {@link Errands#byLeaf} gives them. */
  final @Nullable Call[] @Nullable [] errandsByLeaf;

  private final Stage stage;
  private final BoundMachine machine;
  private final Table table;
  private final Map<String, Binding> bound = new HashMap<>();
  private final Map<Object, Integer> variablesByField = new HashMap<>();
  private final Call[] calls;
  private final @Nullable Call[] fields;
  private final Sweep[] sweeps;

  /**
   * How the rows of a machine get one of the update hooks.
   *
   * @param batched whether batch code is among them, which gets a whole state at a time
   * @param shared whether any thread may run them for the rows that are in no state of {@code
   *     alone}
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared, and loops want arrays.
  public record Sweep(boolean batched, boolean shared, StatePlan[] alone) {}

  Code(Stage stage, BoundMachine machine, Plan plan, Table table) {
    this.stage = stage;
    this.machine = machine;
    this.table = table;
    calls = Arrays.stream(plan.sites).map(this::bind).toArray(Call[]::new);
    fields = new Call[table.values.length];
    for (VariableNode variable : plan.chart.variables) {
      String from = variable.spec.from();
      if (from != null) {
        fields[variable.index] = bind(binding(from), (FieldValues) table.values[variable.index]);
      }
    }
    quizzes = new Quizzes(stage.pieces, plan, calls);
    items().forEach(stage.pieces::number);
    watchedFloats =
        Arrays.stream(plan.banded, 0, plan.firstField)
            .mapToObj(each -> table.values[each])
            .toArray(FloatValues[]::new);
    watchedFields =
        Arrays.stream(plan.banded).skip(plan.firstField).mapToObj(this::field).toArray(Call[]::new);
    watchedInts =
        Arrays.stream(plan.watched)
            .mapToObj(each -> table.values[each])
            .filter(IntValues.class::isInstance)
            .toArray(IntValues[]::new);
    components =
        plan.components.stream()
            .map(name -> Attachments.kindOf(name, binding(name), stage.host.world()))
            .toArray(Attachments.Kind[]::new);
    lookingAlone =
        Arrays.stream(plan.states)
            .filter(state -> !plan.looksOnAnyThread(state, this::isSafe))
            .toArray(StatePlan[]::new);
    sweeps = Arrays.stream(Hook.values()).map(hook -> plan(plan, hook)).toArray(Sweep[]::new);
    errandsByLeaf = Errands.byLeaf(stage.rounds, plan, calls);
  }

  private Sweep plan(Plan plan, Hook hook) {
    List<StatePlan> states = List.of(plan.statesWith(hook));
    List<Op> ops = states.stream().flatMap(state -> Arrays.stream(state.hook(hook))).toList();
    StatePlan[] alone =
        states.stream()
            .filter(state -> !Plan.runOnAnyThread(Arrays.stream(state.hook(hook)), this::isSafe))
            .toArray(StatePlan[]::new);
    boolean batched = ops.stream().anyMatch(Op::isBatch);
    // Beside code that is not declared safe, a counter or an assignment is not worth a second walk.
    boolean declared =
        ops.stream().flatMap(Node::parts).anyMatch(part -> part instanceof Site at && isSafe(at));
    return new Sweep(batched, !batched && !ops.isEmpty() && (alone.length == 0 || declared), alone);
  }

  private boolean isSafe(Site site) {
    return calls[site.index].threadSafe;
  }

  public Sweep sweep(Hook hook) {
    return sweeps[hook.ordinal()];
  }

  /** A site that a debugger has compiled is bound on each use. */
  Call at(Site site) {
    return site.index < calls.length ? calls[site.index] : bind(site);
  }

  Call at(int site) {
    return calls[site];
  }

  public Stream<Item> items() {
    return Stream.<Stream<? extends Item>>of(
            Arrays.stream(calls),
            Arrays.stream(fields).filter(Objects::nonNull),
            quizzes.all.stream())
        .flatMap(some -> some);
  }

  Call field(int variable) {
    return Objects.requireNonNull(fields[variable]);
  }

  private Binding binding(String name) {
    return bound.computeIfAbsent(
        name, key -> Objects.requireNonNull(machine.bindings.get(key), key).in(stage.host.world()));
  }

  private Call bind(Binding binding, FieldValues values) {
    FieldReader reader =
        binding instanceof Binding.OfField field ? field.reader() : (entity, absent) -> absent;
    values.source = entity -> reader.read(entity, values.absent);
    // A seat has one band for each piece, so two variables from one field cannot share theirs.
    Object key = reader.isHarmless() ? reader : Lambdas.keyOf(reader);
    int ordinal = variablesByField.merge(key, 1, Integer::sum);
    Piece piece = stage.pieces.ofWrapper(reader, null, key, values.absent, values.isFloat, ordinal);
    return Call.behind(values, reader, piece);
  }

  private Call bind(Site site) {
    String name = site.invocation.name();
    Binding binding = binding(name);
    if (binding instanceof Binding.OfBehavior type) {
      Behavior behavior = stage.host.behavior(type.type());
      Action code = method(behavior, site.method);
      Piece piece = stage.pieces.ofWrapper(code, site, type.type(), site.method);
      return Call.at(site, table, code, behavior instanceof ThreadSafe, piece);
    }
    Object given = codeOf(binding, site.invocation.word());
    Object own = bare(given);
    Object code = site.isCompared() ? new Compared((Measure) own) : own;
    boolean wrapped = machine.bindings.get(name) instanceof Binding.Injected;
    Piece piece =
        wrapped
            ? stage.pieces.ofWrapper(code, site, code.getClass(), Lambdas.keyOf(own))
            : stage.pieces.ofClass(code, own, site);
    return Call.at(site, table, code, given instanceof ThreadSafe, piece);
  }

  private static Object bare(Object code) {
    return code instanceof Declared declared ? declared.code() : code;
  }

  private static Object codeOf(Binding binding, String word) {
    if (binding instanceof Binding.OfAction each) {
      return each.action();
    } else if (binding instanceof Binding.OfCondition each) {
      return each.condition();
    } else if (binding instanceof Binding.OfMeasure each) {
      return each.measure();
    } else if (binding instanceof Binding.OfBatchAction each) {
      return each.action();
    } else if (binding instanceof Binding.OfBatchCondition each) {
      return each.condition();
    } else if (binding instanceof Binding.OfTask each) {
      return each.task();
    }
    return binding instanceof Binding.OfStub each
        ? new Stubbed(each.stub(), word)
        : (Binding.OfFuture<?>) binding;
  }

  private static Action method(Behavior behavior, String name) {
    return switch (name) {
      case "init" -> behavior::init;
      case "enter" -> behavior::enter;
      case "exit" -> behavior::exit;
      case "pause" -> behavior::pause;
      case "resume" -> behavior::resume;
      case "update" -> behavior::update;
      case "physicsUpdate" -> behavior::physicsUpdate;
      case "lateUpdate" -> behavior::lateUpdate;
      case "handle" -> agent -> behavior.handle(agent, ((Executor) agent).eventAtHand());
      default -> throw new IllegalArgumentException("A behaviour has no method " + name);
    };
  }

  /** A stub as every kind of code. */
  private record Stubbed(Binding.Stub stub, String name)
      implements Action, Condition, Measure, Task {
    @Override
    public void run(Agent agent) {
      stub.run(agent.entity(), name, ((Cursor) agent).boxedArguments());
    }

    @Override
    public boolean test(Agent agent) {
      return measure(agent) != 0;
    }

    @Override
    public float measure(Agent agent) {
      return stub.answer(agent.entity(), name, ((Cursor) agent).boxedArguments());
    }

    @Override
    public void start(Agent agent, long ticket) {
      stub.startTask(agent.entity(), name, ((Cursor) agent).boxedArguments(), ticket);
    }

    @Override
    public void cancel(Agent agent, long ticket) {
      stub.cancelTask(agent.entity(), name, ticket);
    }
  }
}
