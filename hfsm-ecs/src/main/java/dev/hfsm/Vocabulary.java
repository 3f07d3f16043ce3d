package dev.hfsm;

import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.internal.bind.Hosts;
import dev.hfsm.internal.bind.PerWorld;
import dev.hfsm.internal.bind.PublicField;
import dev.hfsm.internal.definition.Origin;
import dev.hfsm.internal.definition.Word;
import dev.hfsm.internal.load.VocabularyFile;
import dev.hfsm.internal.syntax.Words;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.BatchAction;
import dev.hfsm.runtime.BatchCondition;
import dev.hfsm.runtime.Behavior;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.Measure;
import dev.hfsm.runtime.Parameter;
import dev.hfsm.runtime.Task;
import dev.hfsm.runtime.internal.Binding;
import dev.hfsm.runtime.internal.FieldReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The names by which machines call a game: its actions, conditions, measures, behaviours, tasks,
 * fields and components. It is declared once, and serves any number of machines and worlds.
 *
 * <pre>{@code
 * Vocabulary words = new Vocabulary().components(Health.class, Burning.class);
 * words.on(Jobs.class).action("chop", (jobs, agent) -> jobs.chop(agent.entity()));
 * Machine worker = MachineFile.load(path).bind(words).build();
 * }</pre>
 *
 * <p>Declare on one thread; after that, any thread may bind. Declaring a name twice throws an
 * {@link IllegalArgumentException}, but a getter may replace a public field.
 */
public final class Vocabulary {
  private final Map<String, Origin.Bound> bounds = new HashMap<>();
  private final Set<String> publicFields = new HashSet<>();
  private final Map<Class<?>, PerWorld<Object>> hosts = new HashMap<>();
  private @Nullable String last;

  /** Makes an empty one. */
  public Vocabulary() {}

  /**
   * Starts to declare code that needs an object of the world. That is the world's system of the
   * class, or the object that it has registered for it. Otherwise each world makes one, through the
   * constructor without arguments, and injects its fields. It is found once, and not in each call.
   */
  public <S> VocabularyOn<S> on(Class<S> type) {
    PerWorld<Object> host =
        hosts.computeIfAbsent(type, key -> new PerWorld<>(world -> Hosts.find(type, world)));
    return new VocabularyOn<>(this, host.andThen(type::cast), false);
  }

  /** Declares each class as by {@link #component}, under its simple name. */
  @SafeVarargs
  public final Vocabulary components(Class<? extends Component>... types) {
    for (Class<? extends Component> type : types) {
      component(type.getSimpleName(), type);
    }
    return this;
  }

  /**
   * Declares a component for a state's {@code components}, and its public fields for a variable's
   * {@code from}, as {@code Health.hp}. A {@code boolean} gives a bool, a {@code byte}, {@code
   * short} or {@code int} an int, and a {@code float} or {@code double} a float. Reading one
   * allocates nothing.
   */
  public Vocabulary component(String name, Class<? extends Component> type) {
    declare(
        name,
        new Origin.Bound(
            new Binding.OfComponent(Objects.requireNonNull(type, "type")),
            Word.of(Word.Kind.COMPONENT)));
    for (PublicField field : PublicField.allOf(type)) {
      String key = Names.normalize(name + "." + field.name());
      if (bounds.putIfAbsent(key, field(field.type(), field::readerIn)) == null) {
        publicFields.add(key);
      }
    }
    return this;
  }

  /** Declares a field that a getter reads from a component. Any thread of a frame may call it. */
  public <C extends Component> Vocabulary floatField(
      String name, Class<C> type, ToDoubleFunction<C> getter) {
    Objects.requireNonNull(getter, "getter");
    return getter(
        name,
        VariableType.FLOAT,
        type,
        mapper ->
            (entity, absent) ->
                mapper.has(entity) ? getter.applyAsDouble(mapper.get(entity)) : absent);
  }

  /** Declares a field that a getter reads from a component. Any thread of a frame may call it. */
  public <C extends Component> Vocabulary intField(
      String name, Class<C> type, ToIntFunction<C> getter) {
    Objects.requireNonNull(getter, "getter");
    return getter(
        name,
        VariableType.INT,
        type,
        mapper ->
            (entity, absent) ->
                mapper.has(entity) ? getter.applyAsInt(mapper.get(entity)) : absent);
  }

  /** Declares a field that a getter reads from a component. Any thread of a frame may call it. */
  public <C extends Component> Vocabulary boolField(
      String name, Class<C> type, Predicate<C> getter) {
    Objects.requireNonNull(getter, "getter");
    return getter(
        name,
        VariableType.BOOL,
        type,
        mapper ->
            (entity, absent) ->
                !mapper.has(entity) ? absent : getter.test(mapper.get(entity)) ? 1 : 0);
  }

  /**
   * Declares code that needs no world, as {@link MachineBuilder#action(String, Action,
   * Parameter...)} binds it.
   */
  public Vocabulary action(String name, Action action, Parameter... parameters) {
    return declare(name, Bounds.ofAction(action, parameters));
  }

  /**
   * Declares code that needs no world, as {@link MachineBuilder#batchAction(String, BatchAction,
   * Parameter...)} binds it.
   */
  public Vocabulary batchAction(String name, BatchAction action, Parameter... parameters) {
    return declare(name, Bounds.ofBatchAction(action, parameters));
  }

  /**
   * Declares code that needs no world, as {@link MachineBuilder#condition(String, Condition,
   * Parameter...)} binds it.
   */
  public Vocabulary condition(String name, Condition condition, Parameter... parameters) {
    return declare(name, Bounds.ofCondition(condition, parameters));
  }

  /**
   * Declares code that needs no world, as {@link MachineBuilder#batchCondition(String,
   * BatchCondition, Parameter...)} binds it.
   */
  public Vocabulary batchCondition(String name, BatchCondition condition, Parameter... parameters) {
    return declare(name, Bounds.ofBatchCondition(condition, parameters));
  }

  /**
   * Declares code that needs no world, as {@link MachineBuilder#measure(String, Measure,
   * Parameter...)} binds it.
   */
  public Vocabulary measure(String name, Measure measure, Parameter... parameters) {
    return declare(name, Bounds.ofMeasure(measure, parameters));
  }

  /**
   * Declares code that needs no world, as {@link MachineBuilder#behavior(String, Class,
   * Parameter...)} binds it.
   */
  public Vocabulary behavior(String name, Class<? extends Behavior> type, Parameter... parameters) {
    return declare(name, Bounds.ofBehavior(type, parameters));
  }

  /**
   * Declares code that needs no world, as {@link MachineBuilder#task(String, Task, Parameter...)}
   * binds it.
   */
  public Vocabulary task(String name, Task task, Parameter... parameters) {
    return declare(name, Bounds.ofTask(task, parameters));
  }

  /**
   * Declares code that needs no world, as {@link MachineBuilder#task(String, Function, BiConsumer,
   * Parameter...)} binds it.
   */
  public <T> Vocabulary task(
      String name,
      Function<Agent, CompletableFuture<T>> start,
      BiConsumer<Agent, T> store,
      Parameter... parameters) {
    return declare(name, Bounds.ofFuture(start, store, parameters));
  }

  /** Describes the name that was declared last, for the file and so for the editor. */
  public Vocabulary comment(String text) {
    return changeLast(word -> word.withComment(Names.normalize(text)));
  }

  /**
   * Lets machines give a {@link Parameter#INT} of the name that was declared last as a constant of
   * an enum, and as nothing else. The code gets its ordinal.
   */
  public Vocabulary enumArgument(int position, Class<? extends Enum<?>> type) {
    return changeLast(
        word -> {
          if (position < 0
              || position >= word.parameters().size()
              || word.parameters().get(position).type() != Parameter.INT) {
            throw new IllegalArgumentException(
                "'"
                    + last
                    + "' has no Parameter.INT at position "
                    + position
                    + ". Declare one there, for the ordinal.");
          }
          return word.withChoiceAt(position, type.getEnumConstants());
        });
  }

  private Vocabulary changeLast(UnaryOperator<Word> change) {
    if (last == null) {
      throw new IllegalStateException("The vocabulary has no name yet. Declare one first.");
    }
    bounds.computeIfPresent(
        last, (name, old) -> new Origin.Bound(old.binding(), change.apply(old.word())));
    return this;
  }

  /**
   * Writes the names, parameters and comments to {@code hfsm-vocabulary.yaml} in a folder. The
   * tools then check the machines in and below that folder against it. A file that says the same is
   * left untouched.
   *
   * @return the file
   * @throws UncheckedIOException if it cannot be written
   */
  public Path write(Path folder) {
    Path file = folder.resolve(VocabularyFile.NAME);
    SortedMap<String, Word> words = new TreeMap<>();
    bounds.forEach((name, bound) -> words.put(name, bound.word()));
    byte[] text = new VocabularyFile(file, words).text().getBytes(StandardCharsets.UTF_8);
    try {
      if (!Files.isRegularFile(file) || !Arrays.equals(Files.readAllBytes(file), text)) {
        Files.write(file, text);
      }
      return file;
    } catch (IOException cause) {
      throw new UncheckedIOException(
          "The vocabulary cannot be written to "
              + file
              + ". Give a folder that exists and may be written.",
          cause);
    }
  }

  Map<String, Origin.Bound> bounds() {
    return Map.copyOf(bounds);
  }

  Vocabulary declare(String name, Origin.Bound bound) {
    String key = Names.normalize(name);
    Word.Kind kind = bound.word().kind();
    boolean called = kind != Word.Kind.FIELD && kind != Word.Kind.COMPONENT;
    if (!Words.isQualifiedName(key) || (called && !key.codePoints().allMatch(Words::isNamePart))) {
      throw new IllegalArgumentException(
          "A machine could not spell '"
              + name
              + "' as "
              + kind.phrase
              + ". Use letters, digits and '_'.");
    }
    Origin.Bound old = bounds.get(key);
    if (old != null && !(kind == Word.Kind.FIELD && publicFields.remove(key))) {
      throw new IllegalArgumentException(
          "The vocabulary has '"
              + name
              + "' already, as "
              + old.word().kind().phrase
              + ". Give one of them another name.");
    }
    bounds.put(key, bound);
    last = key;
    return this;
  }

  private <C extends Component> Vocabulary getter(
      String name,
      VariableType gives,
      Class<C> type,
      Function<ComponentMapper<C>, FieldReader> reader) {
    Objects.requireNonNull(type, "type");
    Function<World, FieldReader> code = world -> reader.apply(world.getMapper(type));
    return declare(name, field(gives, code));
  }

  static Origin.Bound field(VariableType type, Function<World, FieldReader> reader) {
    return injected(Word.field(type), Binding.OfField.class, Binding.OfField::new, reader);
  }

  /** All machines of a world get the same code, so that they share what the JIT makes of it. */
  static <C, B extends Binding> Origin.Bound injected(
      Word word, Class<B> kind, Function<C, B> binding, Function<World, C> code) {
    return new Origin.Bound(
        new Binding.Injected(kind, new PerWorld<>(code).andThen(binding)), word);
  }
}
