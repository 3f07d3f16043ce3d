package dev.hfsm.world;

import static dev.hfsm.world.Arena.file;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.Vocabulary;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** One vocabulary at work in several machines and worlds. */
class InjectionTest {
  private static final Vocabulary WORDS = words();
  private static final Machine WOODCUTTER = worker("woodcutter", "WOOD", 2);
  private static final Machine MINER = worker("miner", "ORE", 3);

  enum Ware {
    WOOD,
    ORE
  }

  public static final class Pack extends Component {
    int load;
    Ware wanted = Ware.WOOD;
  }

  public static final class Depot extends BaseSystem {
    final List<String> stock = new ArrayList<>();

    @Override
    protected void processSystem() {}
  }

  /** No system, so each world makes and injects one. */
  public static final class Work {
    ComponentMapper<Pack> packs;
    Depot depot;
    Hfsm hfsm;
    int trips;
  }

  private static Vocabulary words() {
    Vocabulary words = new Vocabulary().intField("load", Pack.class, pack -> pack.load);
    words
        .on(Work.class)
        .condition(
            "wants",
            Ware.class,
            (work, agent, ware) -> work.packs.get(agent.entity()).wanted == ware)
        .action("gather", (work, agent) -> work.packs.get(agent.entity()).load++)
        .task("carry", (work, agent, ticket) -> work.hfsm.succeed(ticket))
        .action(
            "unload",
            Ware.class,
            (work, agent, ware) ->
                work.depot.stock.add(
                    ++work.trips + ": " + agent.intConstant("enough") + " " + ware));
    return words;
  }

  private static Machine worker(String name, String ware, int enough) {
    return file("""
            name: %s
            constants: {ware: %s, enough: %d}
            variables: {load: {type: int, from: load}, %1$sPay: int, mood: float}
            states:
              idle: {transitions: {to: gather, when: wants(ware)}}
              gather: {update: gather(), transitions: {to: carry, when: load >= enough}}
              carry: {task: carry(), transitions: {to: done, when: succeeded(), do: unload(ware)}}
              done: {}
            """
            .formatted(name, ware, enough))
        .bind(WORDS)
        .build();
  }

  private static int hire(Arena arena, Machine machine, Ware wanted) {
    int entity = arena.add(machine);
    arena.part(entity, Pack.class).wanted = wanted;
    return entity;
  }

  @Test
  void eachWorldHasOneInjectedObjectForAllItsMachines() {
    Depot north = new Depot();
    Depot south = new Depot();
    Arena first = new Arena(new HfsmPlugin(WOODCUTTER), north);
    Arena second = new Arena(new HfsmPlugin(WOODCUTTER, MINER), south);
    hire(first, WOODCUTTER, Ware.WOOD);
    hire(first, MINER, Ware.ORE);
    hire(second, WOODCUTTER, Ware.ORE);
    hire(second, MINER, Ware.ORE);
    for (int frame = 0; frame < 6; frame++) {
      first.tick();
      second.tick();
    }
    assertThat(north.stock).containsExactly("1: 2 WOOD", "2: 3 ORE");
    assertThat(south.stock).containsExactly("1: 3 ORE");
  }

  @Test
  void aReloadKeepsTheObjectAndGivesEveryEntityTheNewConstants() {
    Depot depot = new Depot();
    Arena arena = new Arena(new HfsmPlugin(WOODCUTTER), depot);
    hire(arena, WOODCUTTER, Ware.WOOD);
    arena.tick(6);
    int late = hire(arena, WOODCUTTER, Ware.WOOD);
    arena.tick();
    arena.hfsm.replace(worker("woodcutter", "WOOD", 4));
    arena.tick(6);
    assertThat(depot.stock).containsExactly("1: 2 WOOD", "2: 4 WOOD");
    assertThat(arena.part(late, Pack.class).load).isEqualTo(4);
  }

  @Test
  void oneHandleServesTheRootVariableOfEveryMachine() {
    FloatVar mood = FloatVar.ofAnyMachine("mood");
    Machine rock = file("{name: rock, states: {still: }}").build();
    Machine cat = file("{name: cat, variables: {mood: float}, states: {nap: }}").build();
    Arena arena = new Arena(new HfsmPlugin(), new Depot());
    int[] entities = {arena.add(MINER), arena.add(cat), arena.add(WOODCUTTER)};
    for (int entity : entities) {
      arena.hfsm.set(entity, mood, entity + 0.5f);
    }
    for (int entity : entities) {
      assertThat(arena.hfsm.valueOf(entity, "mood")).isEqualTo(entity + 0.5f);
    }
    int still = arena.add(rock);
    assertThatThrownBy(() -> arena.hfsm.set(still, mood, 1))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("rock", "mood");
  }

  @Test
  void aWorldThatLacksASystemSaysWhichAndGoesOn() {
    Machine rock = file("{name: rock, states: {still: }}").build();
    Arena arena = new Arena(rock);
    int entity = arena.world.create();
    assertThatThrownBy(() -> arena.hfsm.add(entity, MINER)).hasStackTraceContaining("Depot");
    arena.hfsm.add(entity, rock);
    arena.tick();
    assertThat(arena.hfsm.path(entity)).isEqualTo("/still");
  }
}
