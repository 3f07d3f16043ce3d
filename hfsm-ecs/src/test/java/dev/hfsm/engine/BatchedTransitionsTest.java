package dev.hfsm.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.BaseBuilder;
import dev.hfsm.MachineBuilder;
import dev.hfsm.Saves;
import dev.hfsm.StateBuilder;
import dev.hfsm.TransitionBuilder;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.History;
import dev.hfsm.chart.IntVar;
import dev.hfsm.chart.Priority;
import dev.hfsm.chart.State;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.world.Engine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A listener makes every row take its transitions alone. That must change nothing. */
class BatchedTransitionsTest {
  private static final int ENTITIES = 150;
  private static final int STATES = 12;

  private static <T> T pick(Random random, List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  /** Builds a chart that is mostly of plain states. */
  private static void buildChart(MachineBuilder root, long seed) {
    Random random = new Random(seed);
    Event event = root.event("go");
    List<BaseBuilder<?>> holders = new ArrayList<>(List.of(root));
    for (int index = 0; index < STATES; index++) {
      BaseBuilder<?> holder = pick(random, holders);
      StateBuilder state = holder.state("s" + index);
      holders.add(state);
      state.intVar("v" + index, index);
      List<String> actions =
          List.of(
              "n = (n * 3 + " + index + ") % 1009",
              "v" + index + " = n",
              "x = random(0, 4)",
              "trigger(poke)",
              "flag = in(s" + random.nextInt(STATES) + ") or after(0.5)");
      state
          .onEnter(pick(random, actions))
          .onExit(pick(random, actions))
          .resetVariables(random.nextBoolean())
          .resetNested(random.nextInt(5) == 0);
      if (random.nextInt(3) == 0) {
        IntVar seen = state.intVar("seen" + index, 0);
        state.onEnter(
            agent ->
                agent.set(
                    seen, Objects.hash(agent.cause().name(), "" + agent.other(), agent.payload())));
        state.onEnter(
            pick(random, List.of("goTo(s" + random.nextInt(STATES) + ")", "send(go, 1, 0.5)")));
      }
      state.history(random.nextInt(8) == 0 ? History.DEEP : History.NONE);
      if (random.nextInt(4) == 0) {
        state.label("default").waitFor(0.5f).run("n = n + 1");
      }
      for (int i = 0; i < 2; i++) {
        TransitionBuilder transition =
            (random.nextInt(4) == 0 ? holder.any() : state).to("s" + random.nextInt(STATES));
        transition
            .when(
                pick(
                    random,
                    List.of(
                        "after(0.5)",
                        "after(0.25, 1)",
                        "x > 3",
                        "poke and flag",
                        "updates(3)",
                        "n % 3 == 0 and after(0.25)",
                        "since(s1) < 0.3")))
            .run("n = n + " + index);
        if (random.nextInt(4) == 0) {
          transition.on(event).run("x = payload()");
        }
      }
    }
    root.priority(pick(random, List.of(Priority.values())));
  }

  private static void meddle(Game game, Random random) {
    int entity = random.nextInt(ENTITIES);
    State state = game.state("s" + random.nextInt(STATES));
    switch (random.nextInt(8)) {
      case 0 -> game.hfsm.pushQueued(entity, state, null, null);
      case 1 -> game.hfsm.setEntry(entity, state);
      case 2 -> game.hfsm.exitState(entity, state, null);
      case 3 -> game.hfsm.finish(entity, state, null);
      case 4 -> game.hfsm.setTimeScale(entity, 0.5f);
      case 5 -> game.hfsm.broadcast(game.machine, game.event("go"), random.nextInt(5), 0, null);
      default -> game.hfsm.restart(entity);
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 100, 200})
  void rowsThatTakeARouteTogetherEndAsIfEachHadGoneAlone(long firstSeed) {
    int routes = 0;
    for (long next = firstSeed; next < firstSeed + 12; next++) {
      long seed = next;
      List<Game> games =
          Stream.generate(
                  () ->
                      new Game(
                          "{variables: {n: int, x: float, flag: bool, poke: trigger}, states: {first: {transitions: [{to: s0, when: true}]}}}",
                          (builder, log) -> buildChart(builder, seed)))
              .limit(2)
              .toList();
      games.forEach(game -> game.hfsm.setFaultHandler(fault -> game.log.add(fault.getMessage())));
      games
          .get(0)
          .hfsm
          .addListener(
              new Listener() {
                @Override
                public void entered(int entity, State state) {}
              });
      games.forEach(
          game ->
              IntStream.range(0, ENTITIES)
                  .forEach(entity -> game.hfsm.set(game.add(), "n", entity)));
      for (int frame = 0; frame < 40; frame++) {
        for (Game game : games) {
          meddle(game, new Random(seed * 7919 + frame * 104_729L));
          game.tick(0.25f);
        }
        assertThat(
                Arrays.equals(
                    new Saves(games.get(1).world).save(), new Saves(games.get(0).world).save()))
            .as("seed %d, frame %d", seed, frame)
            .isTrue();
      }
      assertThat(games.get(1).log).containsExactlyElementsOf(games.get(0).log);
      Crowd crowd = Engine.of(games.get(1).world).crowds.all()[0];
      routes +=
          (int)
              IntStream.range(0, crowd.chart.transitions.length)
                  .filter(index -> crowd.plan.route(index) != null)
                  .count();
    }
    assertThat(routes).isGreaterThan(80);
  }
}
