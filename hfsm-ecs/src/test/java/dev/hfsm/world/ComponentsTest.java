package dev.hfsm.world;

import static dev.hfsm.world.Arena.file;
import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.EntitySubscription;
import com.artemis.PooledComponent;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.Saves;
import dev.hfsm.Snapshot;
import dev.hfsm.Vocabulary;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A state's components, with their removal at once and with it delayed. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
class ComponentsTest {
  private static final String TREE =
      """
      variables: {heat: float}
      states:
        green: {transitions: {to: smoulder, when: heat > 1}}
        smoulder:
          components: Burning
          enter: look(enter)
          exit: look(exit)
          pause: look(pause)
          resume: look(resume)
          transitions: [{to: blaze, when: heat > 2}, {to: green, when: heat < 1}]
        blaze: {components: [Burning, Bright]}
        doused: {}
        detour: {enter: goTo(blaze)}
        act: {enter: act()}
        actBurning: {components: Burning, enter: act()}
      """;

  @org.junit.jupiter.params.Parameter boolean delayedRemoval;

  private final List<String> log = new ArrayList<>();
  private final Fire fire = new Fire();
  private Action act = agent -> {};
  private Machine tree;
  private Arena arena;
  private Hfsm hfsm;

  public static final class Burning extends PooledComponent {
    int fuel;

    @Override
    protected void reset() {
      fuel = 0;
    }
  }

  public static final class Bright extends Component {}

  /** Knows nothing of machines. */
  private static final class Fire extends IteratingSystem {
    final List<Integer> burnt = new ArrayList<>();

    Fire() {
      super(Aspect.all(Burning.class));
    }

    @Override
    protected void begin() {
      burnt.clear();
    }

    @Override
    protected void process(int entity) {
      burnt.add(entity);
    }
  }

  private Machine build(String yaml) {
    return file(yaml)
        .bind(new Vocabulary().components(Burning.class, Bright.class))
        .action("act", agent -> act.run(agent))
        .action(
            "look",
            agent -> log.add(agent.stringArgument(0) + " " + burns(agent.entity())),
            Parameter.STRING)
        .build();
  }

  @BeforeEach
  void createWorld() {
    tree = build(TREE);
    arena =
        new Arena(
            new HfsmPlugin(tree),
            new WorldConfigurationBuilder()
                .alwaysDelayComponentRemoval(delayedRemoval)
                .with(WorldConfigurationBuilder.Priority.LOWEST, fire));
    hfsm = arena.hfsm;
  }

  private boolean burns(int entity) {
    return arena.has(entity, Burning.class);
  }

  private int smouldering() {
    int entity = arena.add(tree);
    hfsm.set(entity, "heat", 1.5f);
    arena.tick();
    return entity;
  }

  private void assertBurntInNextFrame(Integer... entities) {
    arena.tick();
    assertThat(fire.burnt).containsExactlyInAnyOrder(entities);
  }

  @Test
  void aPlainSystemSeesExactlyTheEntitiesInTheStateInTheSameFrame() {
    int[] trees = arena.add(tree, 200);
    for (int frame = 1; frame < 10; frame++) {
      List<Integer> hot = new ArrayList<>();
      for (int entity : trees) {
        boolean heated = entity % frame == 0;
        hfsm.set(entity, "heat", heated ? 1.5f : 0);
        if (heated) {
          hot.add(entity);
        }
      }
      assertBurntInNextFrame(hot.toArray(Integer[]::new));
    }
  }

  @Test
  void everyHookOfTheStateFindsItThoughAPausedStateLosesIt() {
    int entity = smouldering();
    hfsm.push(entity, "doused");
    assertBurntInNextFrame();
    hfsm.pop(entity);
    assertBurntInNextFrame(entity);
    hfsm.push(entity, "doused");
    arena.tick();
    hfsm.stop(entity);
    assertBurntInNextFrame();
    assertThat(log)
        .containsExactly("enter true", "pause true", "resume true", "pause true", "exit true");
  }

  @ParameterizedTest
  @ValueSource(strings = {"blaze", "detour", "smoulder"})
  void aChangeBetweenStatesThatListItKeepsItsData(String target) {
    int entity = smouldering();
    arena.part(entity, Burning.class).fuel = 7;
    hfsm.goTo(entity, target);
    assertBurntInNextFrame(entity);
    assertThat(arena.part(entity, Burning.class).fuel).isEqualTo(7);
  }

  @Test
  void oneThatIsThereAlreadyIsKept() {
    int entity = arena.started(tree);
    arena.part(entity, Burning.class).fuel = 7;
    hfsm.goTo(entity, "blaze");
    assertThat(arena.part(entity, Burning.class).fuel).isEqualTo(7);
  }

  @Test
  void leavingAndComingBackBetweenTwoFramesLeavesItThere() {
    int entity = smouldering();
    hfsm.goTo(entity, "doused");
    hfsm.goTo(entity, "blaze");
    assertBurntInNextFrame(entity);
    assertBurntInNextFrame(entity);
    assertThat(burns(entity)).isTrue();
  }

  @Test
  void aFaultTakesItAway() {
    act =
        agent -> {
          throw new IllegalStateException("bug");
        };
    hfsm.goTo(smouldering(), "actBurning");
    assertBurntInNextFrame();
    assertThat(arena.faults).hasSize(1);
  }

  @ParameterizedTest
  @EnumSource
  void removingTheMachineTakesItAwayAfterTheExitHook(Ways.Out way) {
    int entity = smouldering();
    way.remove(arena.world, entity);
    assertBurntInNextFrame();
    assertThat(log).containsExactly("enter true", "exit true");
    assertThat(burns(entity)).isFalse();
  }

  @Test
  void anotherMachineThatListsItTooKeepsIt() {
    Machine torch = build("{name: torch, states: {lit: {components: Burning}}}");
    act =
        agent -> {
          hfsm.remove(agent.entity());
          hfsm.add(agent.entity(), torch);
          hfsm.start(agent.entity());
        };
    int entity = smouldering();
    hfsm.goTo(entity, "actBurning");
    assertBurntInNextFrame(entity);
  }

  @ParameterizedTest
  @ValueSource(strings = {"from outside", "from a hook", "while paused", "before its start"})
  void anEntityThatAwaitsDeletionPassesNothingToTheNextOwnerOfItsId(String when) {
    int entity = when.equals("before its start") ? arena.add(tree) : smouldering();
    switch (when) {
      case "from a hook" -> {
        act =
            agent -> {
              agent.world().delete(agent.entity());
              agent.goTo("blaze");
            };
        hfsm.goTo(entity, "act");
      }
      case "while paused" -> {
        hfsm.push(entity, "doused");
        arena.tick();
        arena.world.delete(entity);
      }
      default -> {
        arena.world.delete(entity);
        if (hfsm.has(entity)) {
          hfsm.goTo(entity, "blaze");
        }
      }
    }
    assertBurntInNextFrame();
    assertThat(arena.world.create()).isEqualTo(entity);
    assertThat(List.of(burns(entity), arena.has(entity, Bright.class))).containsOnly(false);
    assertBurntInNextFrame();
    assertThat(arena.faults).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"load", "restore"})
  void goingBackGivesEachEntityTheComponentsOfItsStates(String way) {
    int kept = smouldering();
    int lost = smouldering();
    int gained = arena.started(tree);
    Snapshot snapshot = arena.capture();
    byte[] save = new Saves(arena.world).save();
    arena.part(kept, Burning.class).fuel = 7;
    hfsm.goTo(kept, "blaze");
    hfsm.goTo(lost, "doused");
    hfsm.goTo(gained, "blaze");
    arena.tick();
    if (way.equals("load")) {
      new Saves(arena.world).load(save, id -> id);
    } else {
      snapshot.restore();
    }
    assertBurntInNextFrame(kept, lost);
    assertThat(arena.part(kept, Burning.class).fuel).isEqualTo(7);
    assertThat(List.of(kept, gained)).noneMatch(entity -> arena.has(entity, Bright.class));
  }

  @Test
  void aRestoreThatTakesTheMachineAwayTakesItsComponents() {
    Snapshot empty = arena.capture();
    smouldering();
    empty.restore();
    assertBurntInNextFrame();
  }

  @Test
  void aReloadMovesThemWithTheirStates() {
    int was = smouldering();
    int becomes = arena.started(tree);
    hfsm.replace(build("states: {green: {components: Burning}, smoulder: }"));
    assertBurntInNextFrame(becomes);
    assertThat(hfsm.path(was)).isEqualTo("/smoulder");
    hfsm.replace(build("states: {green: , smoulder: }"));
    assertBurntInNextFrame();
  }

  private List<String> listenToBurning() {
    List<String> heard = new ArrayList<>();
    listen(Burning.class, entity -> heard.add("in"), entity -> heard.add("out"));
    return heard;
  }

  private void listen(Class<? extends Component> type, IntConsumer inserted, IntConsumer removed) {
    arena
        .world
        .getAspectSubscriptionManager()
        .get(Aspect.all(type))
        .addSubscriptionListener(
            new EntitySubscription.SubscriptionListener() {
              @Override
              public void inserted(IntBag entities) {
                IntStream.range(0, entities.size()).map(entities::get).forEach(inserted);
              }

              @Override
              public void removed(IntBag entities) {
                IntStream.range(0, entities.size()).map(entities::get).forEach(removed);
              }
            });
  }

  @Test
  void aSubscriptionHearsOnceOfAStayThroughSeveralStates() {
    List<String> heard = listenToBurning();
    int entity = smouldering();
    hfsm.set(entity, "heat", 3f);
    arena.tick(2);
    hfsm.replace(build(TREE));
    arena.capture().restore();
    arena.tick();
    hfsm.goTo(entity, "doused");
    arena.tick();
    assertThat(heard).containsExactly("in", "out");
  }

  @Test
  void aSubscriptionMayChangeStatesInTheMiddleOfAFlush() {
    List<String> heard = listenToBurning();
    listen(
        Bright.class,
        entity -> {
          hfsm.goTo(entity, "doused");
          hfsm.goTo(arena.add(tree), "actBurning");
        },
        entity -> {});
    int first = smouldering();
    hfsm.set(first, "heat", 3f);
    arena.tick();
    assertBurntInNextFrame(first + 1);
    assertThat(heard).containsExactlyInAnyOrder("in", "out", "in");
    assertThat(arena.faults).isEmpty();
  }

  @Test
  void anExitHookThatThrowsLeavesNoneBehind() {
    act =
        agent -> {
          throw new IllegalStateException("bug");
        };
    Machine torch =
        build(
            "{name: torch, components: Bright, states: {lit: {components: Burning, exit: act()}}}");
    int entity = arena.started(torch);
    hfsm.remove(entity);
    assertBurntInNextFrame();
    assertThat(arena.has(entity, Bright.class)).isFalse();
  }

  public static final class Unmakeable extends Component {
    public Unmakeable() {
      throw new IllegalStateException("the real bug");
    }
  }

  @Test
  void aComponentThatCannotBeMadeFaultsItsEntityAlone() {
    Machine cursed =
        file("{name: cursed, states: {a: {components: [Burning, Unmakeable]}}}")
            .bind(new Vocabulary().components(Burning.class, Unmakeable.class))
            .build();
    int victim = arena.add(cursed);
    int healthy = smouldering();
    assertBurntInNextFrame(healthy);
    assertThat(arena.faults).singleElement().matches(fault -> fault.entity() == victim);
    assertThat(
            arena
                .world
                .getAspectSubscriptionManager()
                .get(Aspect.all(Unmakeable.class))
                .getEntities()
                .size())
        .isZero();
  }

  @Test
  void aRevivedEntityGetsThem() {
    int entity = smouldering();
    Snapshot snapshot = arena.capture();
    arena.world.delete(entity);
    arena.tick();
    arena.world.create();
    int revived = arena.world.create();
    snapshot.restore(deleted -> revived);
    assertBurntInNextFrame(revived);
  }

  @Test
  void loadingAnotherMachineOverAnEntityTakesTheOldOnesAway() {
    Machine rock = build("{name: rock, states: {still: }}");
    Saves saves = new Saves(arena.world);
    byte[] save = saves.save(arena.started(rock));
    saves.load(save, smouldering(), other -> other);
    assertBurntInNextFrame();
  }

  @Test
  void aRestoreThatGivesBackAnotherMachineSwapsThem() {
    Machine lamp = build("{name: lamp, states: {lit: {components: Bright}}}");
    int entity = smouldering();
    Snapshot snapshot = arena.capture();
    hfsm.remove(entity);
    hfsm.add(entity, lamp);
    arena.tick();
    snapshot.restore();
    assertBurntInNextFrame(entity);
    assertThat(arena.has(entity, Bright.class)).isFalse();
  }
}
