package dev.hfsm.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.State;
import dev.hfsm.runtime.Parameter;
import java.lang.management.ManagementFactory;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AllocationTest {
  private static final String MANY_FEATURES =
      """
      events: [poke, echo]
      variables: {x: float, mood: string, jump: {type: trigger, hold: 0.2}}
      handle: {poke: "send(echo, 1, 0.3)", echo: [x = payload(), mood = "calm"]}
      any: [{push: stun, event: poke}]
      states:
        body:
          type: parallel
          states:
            legs:
              select: random
              states:
                walk: {update: move(x), leaveWhen: after(0.2), transitions: [{to: pick, when: jump or near(x), every: 0.1}]}
                pick: {type: choice, transitions: [{to: walk, when: "near(x)"}, {to: run, when: true}]}
                run: {physicsUpdate: move(2), transitions: [{to: walk, when: "after(0.1, 0.4)", carry: true}]}
            arms: {labels: {default: ["wait(random(0.1, 0.5))", pushQueued(stun), label(default)]}}
        stun: {transitions: [{pop: true, when: updates(2)}]}
      """;

  @Test
  void aSteadyFrameAllocatesNothingWhateverItUses() {
    Game game =
        new Game(
            MANY_FEATURES,
            (builder, log) ->
                builder
                    .action(
                        "move",
                        agent ->
                            agent
                                .hfsm()
                                .set(agent.entity(), "x", agent.random(0, agent.floatArgument(0))),
                        Parameter.FLOAT)
                    .condition("near", agent -> agent.floatArgument(0) < 0.5f, Parameter.FLOAT));
    IntStream.range(0, 300).forEach(entity -> game.hfsm.setInterval(game.add(), 1 + entity % 3));
    Event poke = game.event("poke");
    State stun = game.state("stun");
    IntConsumer visitor = entity -> game.hfsm.trigger(entity, "jump");
    ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    // Pools grow to their peak, and the JVM allocates as it compiles: the best stretch counts.
    for (int stretch = 0; stretch < 12 && least > 0; stretch++) {
      long before = thread.getCurrentThreadAllocatedBytes();
      for (int frame = 0; frame < 150; frame++) {
        game.hfsm.raise(frame, poke);
        game.hfsm.forEach(stun, visitor);
        game.hfsm.goTo(frame + 150, "run");
        if (frame % 50 == 0) {
          game.hfsm.broadcast(game.machine, poke);
        }
        game.tick(0.05f);
      }
      least = Math.min(least, thread.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
  }
}
