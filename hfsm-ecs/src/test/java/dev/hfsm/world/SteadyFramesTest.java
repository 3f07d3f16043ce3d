package dev.hfsm.world;

import static dev.hfsm.world.Arena.file;
import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.PooledComponent;
import com.sun.management.ThreadMXBean;
import dev.hfsm.Snapshot;
import dev.hfsm.Vocabulary;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.Tag;
import dev.hfsm.runtime.Machine;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.lang.management.ManagementFactory;
import java.util.function.IntConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Once its pools have grown, a frame allocates nothing. */
class SteadyFramesTest {
  private static final Tag BUSY = new Tag("busy");
  private static final Event ORDER = new Event("order");

  private final LongArrayList tickets = new LongArrayList();
  private int changes;

  public static final class Working extends PooledComponent {
    public int effort;

    @Override
    protected void reset() {
      effort = 0;
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          tags: busy, succeedWhen: after(0.5);                                    false
          components: Working, succeedWhen: effort > 0 or after(0.5);             false
          task: find();                                                           false
          task: find(), failWhen: after(0.25);                                    false
          defer: order, succeedWhen: after(1);                                    false
          type: fallback, states: {x: {enter: fail()}, y: {update: {if: after(0.5), then: succeed()}}}; false
          tags: busy, components: Working, defer: order, task: find();            true
          """)
  void withAStateThatHas(String keys, boolean rollsBack) {
    Machine machine =
        file("""
            events: order
            variables: {effort: {type: int, from: Working.effort}}
            states:
              rest: {enter: count(), transitions: {to: work, when: "after(0.25, 1)"}}
              work: {%s, transitions: {to: rest, when: succeeded() or failed()}}
            """
                .formatted(keys))
            .bind(new Vocabulary().components(Working.class))
            .task("find", (agent, ticket) -> tickets.add(ticket))
            .action("count", agent -> changes++)
            .build();
    Arena arena = new Arena(machine);
    arena.add(machine, 300);
    Snapshot snapshot = arena.capture();
    IntConsumer visitor = entity -> arena.hfsm.hasTag(entity, BUSY);
    ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    // The JVM allocates as it compiles, so the best stretch counts.
    for (int stretch = 0; stretch < 20 && least > 0; stretch++) {
      changes = 0;
      long before = thread.getCurrentThreadAllocatedBytes();
      for (int frame = 0; frame < 100; frame++) {
        for (int i = 0; i < tickets.size(); i++) {
          arena.hfsm.succeed(tickets.getLong(i));
        }
        tickets.clear();
        arena.hfsm.raise(frame, ORDER);
        arena.hfsm.forEach(BUSY, visitor);
        arena.hfsm.count(BUSY);
        if (rollsBack) {
          snapshot.capture();
          arena.tick();
          snapshot.restore();
        }
        arena.tick();
      }
      least = Math.min(least, thread.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(changes).isGreaterThan(1000);
    assertThat(least).isZero();
  }
}
