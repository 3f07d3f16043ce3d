package dev.hfsm;

import com.artemis.World;
import dev.hfsm.chart.VariableType;
import dev.hfsm.internal.definition.Origin;
import dev.hfsm.internal.definition.Word;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Batch;
import dev.hfsm.runtime.BatchAction;
import dev.hfsm.runtime.BatchCondition;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.Measure;
import dev.hfsm.runtime.Parameter;
import dev.hfsm.runtime.Task;
import dev.hfsm.runtime.ThreadSafe;
import dev.hfsm.runtime.internal.Binding;
import dev.hfsm.runtime.internal.FieldReader;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;

/**
 * Declares the part of a {@link Vocabulary} whose code gets an object of the world, such as a
 * system. Each kind of code follows the rules of its method in {@link MachineBuilder}.
 *
 * <p>A method that takes an enum makes that the first argument: a machine writes {@code
 * orderIs(GATHER)}, and any other name is an error. The other parameters then count from 1.
 *
 * @param <S> the class of that object
 */
public final class VocabularyOn<S> {
  private final Vocabulary vocabulary;
  private final Function<World, S> hosts;
  private final boolean safe;

  VocabularyOn(Vocabulary vocabulary, Function<World, S> hosts, boolean safe) {
    this.vocabulary = vocabulary;
    this.hosts = hosts;
    this.safe = safe;
  }

  /** Returns one whose actions, conditions and measures are {@link ThreadSafe}. */
  public VocabularyOn<S> threadSafe() {
    return new VocabularyOn<>(vocabulary, hosts, true);
  }

  /** Declares an action. */
  public VocabularyOn<S> action(String name, BiConsumer<S, Agent> code, Parameter... parameters) {
    Objects.requireNonNull(code, "code");
    return act(
        name, Word.of(Word.Kind.ACTION, parameters), host -> agent -> code.accept(host, agent));
  }

  /** Declares an action that takes an enum. */
  public <E extends Enum<E>> VocabularyOn<S> action(
      String name, Class<E> choice, ActionWith<S, E> code, Parameter... parameters) {
    Objects.requireNonNull(code, "code");
    E[] values = choice.getEnumConstants();
    return act(
        name,
        Word.of(Word.Kind.ACTION, parameters).withChoice(values),
        host -> agent -> code.run(host, agent, values[agent.intArgument(0)]));
  }

  /** Declares a condition. */
  public VocabularyOn<S> condition(
      String name, BiPredicate<S, Agent> code, Parameter... parameters) {
    Objects.requireNonNull(code, "code");
    return ask(
        name, Word.of(Word.Kind.CONDITION, parameters), host -> agent -> code.test(host, agent));
  }

  /** Declares a condition that takes an enum. */
  public <E extends Enum<E>> VocabularyOn<S> condition(
      String name, Class<E> choice, ConditionWith<S, E> code, Parameter... parameters) {
    Objects.requireNonNull(code, "code");
    E[] values = choice.getEnumConstants();
    return ask(
        name,
        Word.of(Word.Kind.CONDITION, parameters).withChoice(values),
        host -> agent -> code.test(host, agent, values[agent.intArgument(0)]));
  }

  /** Declares a measure. */
  public VocabularyOn<S> measure(
      String name, ToDoubleBiFunction<S, Agent> code, Parameter... parameters) {
    Objects.requireNonNull(code, "code");
    return gauge(
        name,
        Word.of(Word.Kind.MEASURE, parameters),
        host -> agent -> (float) code.applyAsDouble(host, agent));
  }

  /** Declares a measure that takes an enum. */
  public <E extends Enum<E>> VocabularyOn<S> measure(
      String name, Class<E> choice, MeasureWith<S, E> code, Parameter... parameters) {
    Objects.requireNonNull(code, "code");
    E[] values = choice.getEnumConstants();
    return gauge(
        name,
        Word.of(Word.Kind.MEASURE, parameters).withChoice(values),
        host -> agent -> (float) code.measure(host, agent, values[agent.intArgument(0)]));
  }

  /** Declares an action for many entities at a time. */
  public VocabularyOn<S> batchAction(
      String name, BiConsumer<S, Batch> code, Parameter... parameters) {
    Objects.requireNonNull(code, "code");
    Function<S, BatchAction> joined = host -> batch -> code.accept(host, batch);
    return declare(
        name,
        Word.of(Word.Kind.ACTION, parameters).asBatch(),
        Binding.OfBatchAction.class,
        Binding.OfBatchAction::new,
        joined);
  }

  /** Declares a condition for many entities at a time. */
  public VocabularyOn<S> batchCondition(
      String name, BiConsumer<S, Batch> code, Parameter... parameters) {
    Objects.requireNonNull(code, "code");
    Function<S, BatchCondition> joined = host -> batch -> code.accept(host, batch);
    return declare(
        name,
        Word.of(Word.Kind.CONDITION, parameters).asBatch(),
        Binding.OfBatchCondition.class,
        Binding.OfBatchCondition::new,
        joined);
  }

  /** Declares a task that is answered by its ticket, and has nothing to do when it is cancelled. */
  public VocabularyOn<S> task(String name, TicketCode<S> start, Parameter... parameters) {
    return task(name, start, (host, agent, ticket) -> {}, parameters);
  }

  /** Declares a task that is answered by its ticket. */
  public VocabularyOn<S> task(
      String name, TicketCode<S> start, TicketCode<S> cancel, Parameter... parameters) {
    Objects.requireNonNull(start, "start");
    Objects.requireNonNull(cancel, "cancel");
    return work(name, Word.of(Word.Kind.TASK, parameters), start, cancel);
  }

  /** Declares a task that takes an enum, and is answered by its ticket. */
  public <E extends Enum<E>> VocabularyOn<S> task(
      String name,
      Class<E> choice,
      TicketCodeWith<S, E> start,
      TicketCode<S> cancel,
      Parameter... parameters) {
    Objects.requireNonNull(start, "start");
    Objects.requireNonNull(cancel, "cancel");
    E[] values = choice.getEnumConstants();
    return work(
        name,
        Word.of(Word.Kind.TASK, parameters).withChoice(values),
        (host, agent, ticket) -> start.run(host, agent, ticket, values[agent.intArgument(0)]),
        cancel);
  }

  /** Declares a task that is answered by a future, and the code that stores its value. */
  public <T> VocabularyOn<S> task(
      String name,
      BiFunction<S, Agent, CompletableFuture<T>> start,
      ActionWith<S, T> store,
      Parameter... parameters) {
    Objects.requireNonNull(start, "start");
    Objects.requireNonNull(store, "store");
    Function<S, Binding> joined =
        host ->
            new Binding.OfFuture<T>(
                agent -> start.apply(host, agent), (agent, value) -> store.run(host, agent, value));
    vocabulary.declare(
        name,
        new Origin.Bound(
            new Binding.Injected(Binding.OfFuture.class, hosts.andThen(joined)),
            Word.of(Word.Kind.TASK, parameters)));
    return this;
  }

  /** Declares a field that is any function of the entity. It must be safe on any thread. */
  public VocabularyOn<S> floatField(String name, FloatOf<S> code) {
    Objects.requireNonNull(code, "code");
    return read(name, VariableType.FLOAT, host -> (entity, absent) -> code.read(host, entity));
  }

  /** Declares a field that is any function of the entity. It must be safe on any thread. */
  public VocabularyOn<S> intField(String name, IntOf<S> code) {
    Objects.requireNonNull(code, "code");
    return read(name, VariableType.INT, host -> (entity, absent) -> code.read(host, entity));
  }

  /** Declares a field that is any function of the entity. It must be safe on any thread. */
  public VocabularyOn<S> boolField(String name, BoolOf<S> code) {
    Objects.requireNonNull(code, "code");
    return read(
        name, VariableType.BOOL, host -> (entity, absent) -> code.read(host, entity) ? 1 : 0);
  }

  /** Describes the name that was declared last. */
  public VocabularyOn<S> comment(String text) {
    vocabulary.comment(text);
    return this;
  }

  /** Does as {@link Vocabulary#enumArgument}, for any kind of code and any position. */
  public VocabularyOn<S> enumArgument(int position, Class<? extends Enum<?>> type) {
    vocabulary.enumArgument(position, type);
    return this;
  }

  private VocabularyOn<S> act(String name, Word word, Function<S, Action> code) {
    return declare(
        name,
        word,
        Binding.OfAction.class,
        Binding.OfAction::new,
        safe ? code.andThen(ThreadSafe::action) : code);
  }

  private VocabularyOn<S> ask(String name, Word word, Function<S, Condition> code) {
    return declare(
        name,
        word,
        Binding.OfCondition.class,
        Binding.OfCondition::new,
        safe ? code.andThen(ThreadSafe::condition) : code);
  }

  private VocabularyOn<S> gauge(String name, Word word, Function<S, Measure> code) {
    return declare(
        name,
        word,
        Binding.OfMeasure.class,
        Binding.OfMeasure::new,
        safe ? code.andThen(ThreadSafe::measure) : code);
  }

  private VocabularyOn<S> work(String name, Word word, TicketCode<S> start, TicketCode<S> cancel) {
    Function<S, Task> code = host -> new Joined<>(host, start, cancel);
    return declare(name, word, Binding.OfTask.class, Binding.OfTask::new, code);
  }

  private VocabularyOn<S> read(String name, VariableType type, Function<S, FieldReader> code) {
    vocabulary.declare(name, Vocabulary.field(type, hosts.andThen(code)));
    return this;
  }

  private <C, B extends Binding> VocabularyOn<S> declare(
      String name, Word word, Class<B> kind, Function<C, B> binding, Function<S, C> code) {
    vocabulary.declare(name, Vocabulary.injected(word, kind, binding, hosts.andThen(code)));
    return this;
  }

  private record Joined<S>(S host, TicketCode<S> onStart, TicketCode<S> onCancel) implements Task {
    @Override
    public void start(Agent agent, long ticket) {
      onStart.run(host, agent, ticket);
    }

    @Override
    public void cancel(Agent agent, long ticket) {
      onCancel.run(host, agent, ticket);
    }
  }

  /**
   * An action that gets a value too.
   *
   * @param <S> the class of the world's object
   * @param <V> the class of the value
   */
  @FunctionalInterface
  public interface ActionWith<S, V> {
    /** Acts for one entity. */
    void run(S host, Agent agent, V value);
  }

  /**
   * A condition that gets a value too.
   *
   * @param <S> the class of the world's object
   * @param <V> the class of the value
   */
  @FunctionalInterface
  public interface ConditionWith<S, V> {
    /** Answers for one entity. */
    boolean test(S host, Agent agent, V value);
  }

  /**
   * A measure that gets a value too.
   *
   * @param <S> the class of the world's object
   * @param <V> the class of the value
   */
  @FunctionalInterface
  public interface MeasureWith<S, V> {
    /** Answers for one entity. */
    double measure(S host, Agent agent, V value);
  }

  /**
   * The start or the cancelling of a {@link Task}.
   *
   * @param <S> the class of the world's object
   */
  @FunctionalInterface
  public interface TicketCode<S> {
    /** Runs for one entity. */
    void run(S host, Agent agent, long ticket);
  }

  /**
   * The start of a {@link Task} that gets a value too.
   *
   * @param <S> the class of the world's object
   * @param <V> the class of the value
   */
  @FunctionalInterface
  public interface TicketCodeWith<S, V> {
    /** Runs for one entity. */
    void run(S host, Agent agent, long ticket, V value);
  }

  /**
   * A float of an entity.
   *
   * @param <S> the class of the world's object
   */
  @FunctionalInterface
  public interface FloatOf<S> {
    /** Gives the present value. */
    double read(S host, int entity);
  }

  /**
   * An int of an entity.
   *
   * @param <S> the class of the world's object
   */
  @FunctionalInterface
  public interface IntOf<S> {
    /** Gives the present value. */
    int read(S host, int entity);
  }

  /**
   * A bool of an entity.
   *
   * @param <S> the class of the world's object
   */
  @FunctionalInterface
  public interface BoolOf<S> {
    /** Gives the present value. */
    boolean read(S host, int entity);
  }
}
