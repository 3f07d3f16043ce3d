package dev.hfsm.builder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineCheck;
import dev.hfsm.MachineFile;
import dev.hfsm.Problem;
import dev.hfsm.Vocabulary;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.load.VocabularyFile;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;
import dev.hfsm.runtime.internal.Binding;
import dev.hfsm.runtime.internal.BoundMachine;
import dev.hfsm.runtime.internal.FieldReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Declaring a vocabulary, checking against it, and its file. */
class VocabularyTest {
  enum Order {
    NONE,
    GATHER,
    BUILD
  }

  public static class Living extends Component {
    public short age;
  }

  public static final class Health extends Living {
    public static int made;
    public float hp;
    public double armour;
    public boolean bleeding;
    public String cause = "";
    int secret;
  }

  static final class Jobs extends BaseSystem {
    @Override
    protected void processSystem() {}
  }

  static final class Senses {
    ComponentMapper<Health> healths;
  }

  private final Vocabulary words =
      new Vocabulary().components(Health.class).comment("Life, \"and\" limb: \\ é\n\u2028😀");

  VocabularyTest() {
    words.intField("secret", Health.class, health -> health.secret);
    words
        .on(Senses.class)
        .threadSafe()
        .boolField("mortal", (senses, entity) -> senses.healths.has(entity));
    words
        .on(Jobs.class)
        .action("chop", (jobs, agent) -> {}, Parameter.FLOAT)
        .condition("orderIs", Order.class, (jobs, agent, order) -> order == Order.GATHER)
        .measure("null", (jobs, agent) -> 1)
        .batchAction("march", (jobs, batch) -> {}, Parameter.FLOAT, Parameter.INT)
        .enumArgument(1, Order.class)
        .task(
            "plan",
            (jobs, agent) -> CompletableFuture.completedFuture(1),
            (jobs, agent, path) -> {});
  }

  private static World world() {
    return new World(new WorldConfigurationBuilder().with(new Jobs()).build());
  }

  private FieldReader reader(String type, String field, World world) {
    String yaml = "{variables: {v: {type: " + type + ", from: " + field + "}}, states: {s: }}";
    BoundMachine machine = (BoundMachine) MachineFile.parse(yaml, "m.yaml").bind(words).build();
    return ((Binding.OfField) machine.bindings.get(field).in(world)).reader();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      float;  Health.hp;        2.5
      float;  Health.armour;    0.25
      int;    Health.age;       -7
      float;  Health.age;       -7
      bool;   Health.bleeding;  1
      int;    secret;           16777217
      """)
  void aFieldGivesThePresentValueOrElseTheDefault(String type, String field, double expected) {
    World world = world();
    FieldReader reader = reader(type, field, world);
    int entity = world.create();
    assertThat(reader.read(entity, 9)).isEqualTo(9);
    Health health = world.getMapper(Health.class).create(entity);
    assertThat(reader.read(entity, 9)).isZero();
    health.hp = 2.5f;
    health.armour = 0.25;
    health.age = -7;
    health.bleeding = true;
    health.secret = 16_777_217;
    assertThat(reader.read(entity, 9)).isEqualTo(expected);
  }

  @Test
  void eachWorldInjectsItsOwnAndSharesItAmongItsMachines() {
    World one = world();
    World other = world();
    one.getMapper(Health.class).create(one.create());
    FieldReader mortal = reader("bool", "mortal", one);
    assertThat(mortal.read(0, 9)).isEqualTo(1);
    assertThat(reader("bool", "mortal", other).read(other.create(), 9)).isZero();
    assertThat(reader("bool", "mortal", one)).isSameAs(mortal);
  }

  record Land(int width) {}

  @Test
  void aRegisteredObjectIsFoundAndAMissingOneIsNamed() {
    words.on(Land.class).intField("width", (land, entity) -> land.width());
    words.on(Jobs.class).intField("jobs", (jobs, entity) -> 0);
    assertThat(
            reader("int", "width", new World(new WorldConfiguration().register(new Land(5))))
                .read(0, 0))
        .isEqualTo(5);
    assertThatThrownBy(() -> reader("int", "width", new World()))
        .hasMessageContaining("WorldConfiguration.register");
    assertThatThrownBy(() -> reader("int", "jobs", new World()))
        .hasMessageContainingAll("Jobs", "which this world lacks");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      leaveWhen: orderIs(GATHR);                          'GATHR' is not a value of this argument. Did you mean 'GATHER'?
      leaveWhen: orderIs(gather);                         Did you mean 'GATHER'?
      leaveWhen: orderIs(1);                              is of an enum
      leaveWhen: orderIs(w), variables: {w: string};      is of an enum
      leaveWhen: orderIs();                               Write orderIs(NONE|GATHER|BUILD)
      update: 'march(1, BIULD)';                          Did you mean 'BUILD'?
      update: 'march(v, BUILD)', variables: {v: float};   must be constants
      enter: chpo(1);                                     Did you mean 'chop'?
      enter: chop(true);                                  a float is expected
      enter: plan();                                      is bound as a task
      task: chop(1);                                      is bound as an action
      leaveWhen: null() == true;                          cannot be compared
      components: Helth;                                  Did you mean 'Health'?
      components: secret;                                 is bound as a field
      variables: {v: {type: float, from: Health.ph}};     Did you mean 'Health.hp'?
      variables: {v: {type: int, from: Health.hp}};       has the type float, and the variable int
      variables: {v: {type: int, from: Health.made}};     'Health.made' is not
      variables: {v: {type: int, from: Health.secret}};   'Health.secret' is not
      """)
  void theBuilderAndTheFileFindTheSameMistakes(String keys, String message, @TempDir Path folder)
      throws IOException {
    words.write(folder);
    Path file =
        Files.writeString(
            Files.createDirectory(folder.resolve("units")).resolve("m.yaml"),
            "states: {s: {" + keys + "}}");
    for (List<Problem> found :
        List.of(
            MachineFile.load(file).bind(words).check(),
            MachineCheck.load(file).get(0).problems())) {
      assertThat(found).singleElement().extracting(Problem::message).asString().contains(message);
    }
  }

  @Test
  void theFileHoldsEveryWordAndIsNotTouchedWithoutAChange(@TempDir Path folder) throws IOException {
    Path file = words.write(folder);
    VocabularyFile read = VocabularyFile.find(folder.resolve("a/b/m.yaml"), new Problems());
    assertThat(read.text())
        .isEqualTo(Files.readString(file))
        .contains("march: {parameters: [float, [NONE, GATHER, BUILD]], batch: true}");
    assertThat(read.words().get("Health").comment())
        .isEqualTo("Life, \"and\" limb: \\ é\n\u2028😀");
    assertThat(read.words())
        .containsOnlyKeys(
            "Health",
            "Health.hp",
            "Health.armour",
            "Health.bleeding",
            "Health.age",
            "secret",
            "mortal",
            "chop",
            "orderIs",
            "null",
            "march",
            "plan");

    Files.setLastModifiedTime(file, FileTime.fromMillis(0));
    assertThat(Files.getLastModifiedTime(words.write(folder)).toMillis()).isZero();
    assertThatThrownBy(() -> words.write(folder.resolve("gone")))
        .hasMessageContaining("a folder that exists");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      `# nothing`;                                       Vocabulary.write
      vocabulary: 2;                                     this version's Vocabulary.write
      {vocabulary: 1, action: {}};                       Did you mean 'actions'?
      {vocabulary: 1, actions: {f: {parameters: flaot}}};   Did you mean 'float'?
      {vocabulary: 1, fields: {f: }};                    needs a type
      {vocabulary: 1, actions: {f: }, tasks: {f: }};     is also an action
      """)
  void aDamagedFileIsNamed(String text, String message, @TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve(VocabularyFile.NAME), text);
    Problems problems = new Problems();
    assertThat(VocabularyFile.find(folder.resolve("m.yaml"), problems)).isNull();
    assertThat(problems.list())
        .singleElement()
        .asString()
        .contains(VocabularyFile.NAME + ":1:", message);
  }

  @Test
  void namesAreDeclaredOnceAndCanBeSpelt() {
    words.floatField("Health.hp", Health.class, health -> 3);
    assertThatThrownBy(() -> words.floatField("Health.hp", Health.class, health -> 4))
        .hasMessageContaining("already, as a field");
    assertThatThrownBy(() -> words.condition("chop", agent -> true))
        .hasMessageContaining("already, as an action");
    assertThatThrownBy(() -> words.action("chop wood", agent -> {}))
        .hasMessageContaining("could not spell");
    assertThatThrownBy(() -> words.action("f", agent -> {}).enumArgument(0, Order.class))
        .hasMessageContaining("no Parameter.INT");
  }

  @Test
  void aComponentHasOneKeyHoweverItIsNamed() {
    MachineBuilder part =
        new MachineBuilder("part").bind(new Vocabulary().component("Health", Living.class));
    part.state("x").components("Health");
    MachineBuilder host = new MachineBuilder("host").bind(words);
    host.state("a").subtree(part.build());
    host.state("b").components("Health").component(Health.class);
    BoundMachine machine = (BoundMachine) host.build();
    assertThat(machine.chart.states[2].spec.components())
        .map(machine.bindings::get)
        .containsExactly(new Binding.OfComponent(Living.class));
    assertThat(machine.chart.states[3].spec.components())
        .map(machine.bindings::get)
        .containsExactly(new Binding.OfComponent(Health.class));
  }

  @Test
  void oneHandleServesTheRootVariableOfEveryMachine() {
    Machine cat =
        MachineFile.parse("{variables: {fear: float}, states: {s: }}", "cat.yaml").build();
    Machine dog =
        MachineFile.parse("{variables: {age: float, fear: float}, states: {s: }}", "dog.yaml")
            .build();
    Machine rock =
        MachineFile.parse("{variables: {fear: int}, states: {s: }}", "rock.yaml").build();
    World world =
        new World(new WorldConfigurationBuilder().with(new HfsmPlugin(cat, dog, rock)).build());
    Hfsm hfsm = world.getSystem(Hfsm.class);
    List.of(cat, dog, rock).forEach(machine -> hfsm.add(world.create(), machine));
    FloatVar fear = FloatVar.ofAnyMachine("fear");
    hfsm.set(0, fear, 1);
    hfsm.set(1, fear, 2);
    assertThat(
            List.of(
                hfsm.get(0, cat.floatVar("fear")),
                hfsm.get(1, dog.floatVar("fear")),
                hfsm.get(0, fear)))
        .containsExactly(1f, 2f, 1f);
    assertThatThrownBy(() -> hfsm.get(2, fear)).hasMessageContaining("has the type int, not float");
  }
}
