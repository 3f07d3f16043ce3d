package dev.hfsm.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hfsm.MachineFile;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.chart.IntVar;
import dev.hfsm.chart.ObjectVar;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VariablesTest {
  private static final String ALL_TYPES =
      """
      variables: {f: float, i: int, b: bool, s: string, e: entity, o: object, t: trigger}
      states:
        a: {transitions: [{to: hunt, when: e != none}]}
        hunt: {transitions: [{to: a, when: e == none}]}
      """;

  private final Game game = new Game(ALL_TYPES);
  private final Hfsm hfsm = game.hfsm;
  private final Machine machine = game.machine;

  private List<Object> valuesOf(int entity) {
    return machine.variables().stream().map(variable -> hfsm.valueOf(entity, variable)).toList();
  }

  @Test
  void everyTypeHasItsDefaultAndKeepsWhatIsSet() {
    int entity = game.add();
    int other = game.add();
    hfsm.set(entity, machine.floatVar("f"), 1.5f);
    hfsm.set(entity, machine.intVar("i"), 7);
    hfsm.set(entity, machine.boolVar("b"), true);
    hfsm.set(entity, machine.stringVar("s"), "hi");
    hfsm.set(entity, machine.entityVar("e"), other);
    hfsm.set(entity, machine.objectVar("o", Locale.class), Locale.ROOT);
    hfsm.trigger(entity, machine.trigger("t"));
    assertThat(valuesOf(entity)).containsExactly(1.5f, 7, true, "hi", other, Locale.ROOT, true);
    assertThat(valuesOf(other)).containsExactly(0f, 0, false, "", EntityVar.NONE, null, false);
  }

  @Test
  void namesWorkAsHandlesDo() {
    int entity = game.add();
    hfsm.set(entity, "f", 3);
    hfsm.set(entity, "i", 4);
    hfsm.set(entity, "b", true);
    hfsm.set(entity, "s", "hi");
    hfsm.set(entity, "e", entity);
    hfsm.trigger(entity, "t");
    assertThat(valuesOf(entity)).containsExactly(3f, 4, true, "hi", entity, null, true);
    assertThatThrownBy(() -> hfsm.set(entity, "i", 1.5f))
        .hasMessageContaining("has the type int, not float");
    assertThatThrownBy(() -> hfsm.valueOf(entity, "ff")).hasMessageContaining("Did you mean 'f'?");
  }

  @Test
  void aHandleOfAnotherMachineIsRefused() {
    int entity = game.started();
    Machine other = MachineFile.parse(ALL_TYPES, "other.yaml").build();
    assertThatThrownBy(() -> hfsm.set(entity, other.floatVar("f"), 1))
        .hasMessageContaining("belongs to the machine 'other'");
    assertThatThrownBy(() -> hfsm.goTo(entity, other.state("hunt")))
        .hasMessageContaining("belongs to the machine 'other'");
    assertThat(hfsm.get(entity, machine.floatVar("f"))).isZero();
    assertThat(hfsm.path(entity)).isEqualTo("/a");
  }

  @Test
  void anEntityWithoutAMachineIsRefused() {
    for (int entity : new int[] {game.world.create(), -1, 1_000_000}) {
      assertThat(hfsm.has(entity)).isFalse();
      assertThatThrownBy(() -> hfsm.path(entity))
          .hasMessageContaining("Entity " + entity + " has no machine");
    }
  }

  @Test
  void anEntityVariableTurnsToNoneEvenIfTheIdIsReused() {
    int hunter = game.add();
    int prey = game.world.create();
    hfsm.set(hunter, "e", prey);
    game.tick(0.1f, 5);
    assertThat(hfsm.path(hunter)).isEqualTo("/hunt");
    game.world.delete(prey);
    game.tick(0.1f);
    assertThat(game.world.create()).isEqualTo(prey);
    assertThat(hfsm.get(hunter, machine.entityVar("e"))).isEqualTo(EntityVar.NONE);
    assertThat(hfsm.path(hunter)).isEqualTo("/a");
    hfsm.set(hunter, "e", prey);
    assertThat(hfsm.get(hunter, machine.entityVar("e"))).isEqualTo(prey);
  }

  @Test
  void enteringResetsAStatesVariablesToWhatInitLeft() {
    Game scoped =
        new Game(
            """
        variables: {global: int}
        states:
          a: {variables: {n: int}, init: n = 5, update: [n = n + 1, global = global + 1]}
          b: {variables: {kept: int}, resetVariables: false, enter: kept = kept + 1}
        """);
    int entity = scoped.add();
    scoped.tick(0.1f, 2);
    assertThat(scoped.hfsm.valueOf(entity, "n")).isEqualTo(7);
    List.of("b", "a", "b").forEach(state -> scoped.hfsm.goTo(entity, state));
    assertThat(Stream.of("a/n", "kept", "global").map(name -> scoped.hfsm.valueOf(entity, name)))
        .containsExactly(5, 2, 2);
    scoped.hfsm.restart(entity);
    assertThat(Stream.of("kept", "global").map(name -> scoped.hfsm.valueOf(entity, name)))
        .containsExactly(0, 2);
  }

  @Test
  void aFactoryMakesEachEntityItsOwnObject() {
    Game made =
        new Game(
            "states: {a: {}}",
            (builder, log) ->
                builder.factory(builder.objectVar("bag", StringBuilder.class), StringBuilder::new));
    ObjectVar<StringBuilder> bag = made.machine.objectVar("bag", StringBuilder.class);
    assertThat(made.hfsm.get(made.add(), bag))
        .isNotNull()
        .isNotSameAs(made.hfsm.get(made.add(), bag));
  }

  @Test
  void bulkCallsCopyByEntityIdAndWakeSleepers() {
    Game crowd =
        new Game(
            "{variables: {x: float, n: int}, states: {a: {transitions: [{to: b, when: x > 1 or n == 3}]}, b: {}}}");
    crowd.world.create();
    int[] ids = {crowd.add(), crowd.add(), crowd.add()};
    crowd.tick(0.1f, 3);
    FloatVar x = crowd.machine.floatVar("x");
    IntVar n = crowd.machine.intVar("n");
    assertThatThrownBy(() -> crowd.hfsm.setAll(crowd.machine, x, new float[] {9, 9, 9}))
        .hasMessageContaining("too few for entity 3");
    crowd.hfsm.setAll(crowd.machine, x, new float[] {9, 2, 1, 0.5f});
    crowd.hfsm.setAll(crowd.machine, n, new int[] {9, 0, 0, 3});
    crowd.tick(0.1f);
    assertThat(Arrays.stream(ids).mapToObj(crowd.hfsm::path)).containsExactly("/b", "/a", "/b");
    float[] floats = {-1, 0, 0, 0};
    int[] ints = {-1, 7, 7, 7};
    crowd.hfsm.getAll(crowd.machine, x, floats);
    crowd.hfsm.getAll(crowd.machine, n, ints);
    assertThat(floats).containsExactly(-1, 2, 1, 0.5f);
    assertThat(ints).containsExactly(-1, 0, 0, 3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x > 1",
        "x >= 0 and x != 2 or x == -1",
        "x == -3 or x == -2 or x == -1 or x == 0 or x == 1 or x > 2",
        "x == -3 or x == -2 or x == -1 or x == 0 or x == 1 or x == 2 or x > 3",
        "1 / x > 0"
      })
  void aBulkWriteWakesWhomSingleWritesWake(String condition) {
    String yaml =
        "{variables: {x: float}, states: {off: {transitions: [{to: on, when: %1$s}]}, on: {transitions: [{to: off, when: not (%1$s)}]}}}"
            .formatted(condition);
    Game bulk = new Game(yaml);
    Game single = new Game(yaml);
    float[] odd = {-0f, Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY};
    float[] values = new float[300];
    for (Game each : List.of(bulk, single)) {
      IntStream.range(0, values.length).forEach(entity -> each.add());
      IntStream.range(0, values.length / 7).forEach(i -> each.hfsm.remove(i * 7));
    }
    Random random = new Random(1);
    for (int frame = 0; frame < 200; frame++) {
      for (int entity = 0; entity < values.length; entity++) {
        int draw = random.nextInt(40);
        values[entity] = draw < 4 ? odd[draw] : draw < 20 ? (draw - 12) / 2f : values[entity];
        if (single.hfsm.has(entity)) {
          single.hfsm.set(entity, "x", values[entity]);
        }
      }
      bulk.hfsm.setAll(bulk.machine, bulk.machine.floatVar("x"), values);
      bulk.tick(0.1f);
      single.tick(0.1f);
      int[] living = IntStream.range(0, values.length).filter(single.hfsm::has).toArray();
      assertThat(
              Arrays.stream(living)
                  .mapToObj(e -> bulk.hfsm.path(e) + bulk.hfsm.valueOf(e, "x"))
                  .toList())
          .isEqualTo(
              Arrays.stream(living)
                  .mapToObj(e -> single.hfsm.path(e) + single.hfsm.valueOf(e, "x"))
                  .toList());
    }
  }

  @Test
  void aSleepingEntityWakesOnEitherSideOfAThresholdAndOnIt() {
    float[] values = {
      1,
      2,
      Math.nextUp(2f),
      Math.nextDown(2f),
      3,
      0,
      -0f,
      Float.NaN,
      Float.POSITIVE_INFINITY,
      Float.NEGATIVE_INFINITY
    };
    Map<String, Predicate<Float>> relations =
        Map.of(
            "x < 2",
            x -> x < 2,
            "x <= 2",
            x -> x <= 2,
            "2 < x",
            x -> 2 < x,
            "x >= 2",
            x -> x >= 2,
            "x == 2",
            x -> x == 2,
            "x != 0",
            x -> x != 0);
    relations.forEach(
        (text, holds) -> {
          Game watched =
              new Game(
                  "{variables: {x: float}, states: {off: {transitions: [{to: on, when: %s}]}, on: {transitions: [{to: off, when: not (%s)}]}}}"
                      .formatted(text, text));
          int entity = watched.add();
          for (float from : values) {
            for (float to : values) {
              watched.hfsm.set(entity, "x", from);
              watched.tick(0.1f, 3);
              watched.hfsm.set(entity, "x", to);
              watched.tick(0.1f);
              assertThat(watched.hfsm.isIn(entity, "on"))
                  .as("%s from %s to %s", text, from, to)
                  .isEqualTo(holds.test(to));
            }
          }
        });
  }

  @Test
  void aCrowdComparesWithConstantsAsJavaDoes() {
    float[] floats = {
      Float.NEGATIVE_INFINITY,
      -Float.MAX_VALUE,
      -2,
      -Float.MIN_VALUE,
      -0f,
      0,
      Float.MIN_VALUE,
      2,
      Float.MAX_VALUE,
      Float.POSITIVE_INFINITY,
      Float.NaN,
      Float.intBitsToFloat(-1)
    };
    int[] ints = {Integer.MIN_VALUE, -2, -1, 0, 1, 2, Integer.MAX_VALUE};
    Map<String, BiPredicate<Double, Double>> relations =
        Map.of(
            "<", (a, b) -> a < b,
            "<=", (a, b) -> a <= b,
            ">", (a, b) -> a > b,
            ">=", (a, b) -> a >= b,
            "==", (a, b) -> a.doubleValue() == b.doubleValue(),
            "!=", (a, b) -> a.doubleValue() != b.doubleValue());
    relations.forEach(
        (sign, relation) -> {
          for (int constant : new int[] {-2, 0, 2, Integer.MAX_VALUE}) {
            Game crowd =
                new Game(
                    """
                    variables: {x: float, n: int}
                    states:
                      both:
                        type: parallel
                        states:
                          f: {states: {f0: {transitions: [{to: f1, when: "x %1$s %2$d"}]}, f1: {}}}
                          i: {states: {i0: {transitions: [{to: i1, when: "not (n %1$s %2$d)"}]}, i1: {}}}
                    """
                        .formatted(sign, constant));
            for (int entity = 0; entity < 150; entity++) {
              crowd.hfsm.set(crowd.add(), "x", floats[entity % floats.length]);
              crowd.hfsm.set(entity, "n", ints[entity % ints.length]);
            }
            crowd.tick(0.1f);
            for (int entity = 0; entity < 150; entity++) {
              double x = floats[entity % floats.length];
              double n = ints[entity % ints.length];
              assertThat(crowd.hfsm.isIn(entity, "f1"))
                  .as("%s %s %d", x, sign, constant)
                  .isEqualTo(relation.test(x, (double) (float) constant));
              assertThat(crowd.hfsm.isIn(entity, "i1"))
                  .as("not (%s %s %d)", n, sign, constant)
                  .isEqualTo(!relation.test(n, (double) constant));
            }
          }
        });
  }
}
