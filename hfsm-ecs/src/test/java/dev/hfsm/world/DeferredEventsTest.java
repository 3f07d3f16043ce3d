package dev.hfsm.world;

import static dev.hfsm.world.Arena.file;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.Saves;
import dev.hfsm.Snapshot;
import dev.hfsm.chart.Event;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Machine;
import dev.hfsm.saves.Play;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only Java sees of deferred and ignored events: messages, listeners and going back. */
class DeferredEventsTest {
  private static final Event ORDER = new Event("order");
  private static final String CLERK =
      """
      events: order
      states:
        busy: {defer: order}
        free: {handle: {order: serve()}}
      """;
  private final List<String> served = new ArrayList<>();
  private final List<String> heard = new ArrayList<>();
  private final Machine clerk = build(CLERK);
  private final Arena arena = new Arena();
  private final Hfsm hfsm = arena.hfsm;

  private Machine build(String yaml) {
    return file(yaml)
        .action("serve", agent -> served.add((int) agent.payload() + " " + agent.message()))
        .build();
  }

  @BeforeEach
  void listen() {
    hfsm.addListener(
        new Listener() {
          @Override
          public void delivered(int entity, Event event, float payload) {
            heard.add("delivered");
          }

          @Override
          public void ignored(int entity, Event event, float payload) {
            heard.add("ignored");
          }
        });
  }

  private int withThreeOrders() {
    int entity = arena.started(clerk);
    hfsm.raise(entity, ORDER, 1, "tea");
    hfsm.send(entity, ORDER, 2, 0, "cake");
    arena.tick();
    hfsm.input(clerk, ORDER, 3, "bill");
    arena.tick(2);
    return entity;
  }

  private void assertServesThem(int entity) {
    served.clear();
    hfsm.goTo(entity, "free");
    arena.tick(2);
    assertThat(served).containsExactly("1 tea", "2 cake", "3 bill");
  }

  @Test
  void nobodyHearsOfThemUntilTheyAreDeliveredWithTheirMessages() {
    int entity = withThreeOrders();
    assertThat(heard).isEmpty();
    assertServesThem(entity);
    assertThat(heard).containsExactly("delivered", "delivered", "delivered");
  }

  @Test
  void aBroadcastWaitsOnlyForThoseWhoDeferIt() {
    int[] clerks = arena.add(clerk, 100);
    arena.tick();
    hfsm.goTo(clerks[70], "free");
    hfsm.broadcast(clerk, ORDER, 1);
    arena.tick();
    hfsm.broadcast(clerk, ORDER, 2);
    arena.tick();
    hfsm.goTo(clerks[3], "free");
    arena.tick();
    assertThat(served).containsExactly("1 null", "2 null", "1 null", "2 null");
  }

  @Test
  void cancelCountsAndDropsThem() {
    int entity = withThreeOrders();
    assertThat(hfsm.cancel(entity, ORDER)).isEqualTo(3);
    hfsm.goTo(entity, "free");
    hfsm.raise(entity, ORDER, 4);
    assertThat(served).containsExactly("4 null");
  }

  @ParameterizedTest
  @ValueSource(strings = {"restore", "load", "reload"})
  void theyLastThrough(String way) {
    int entity = withThreeOrders();
    Snapshot snapshot = arena.capture();
    Saves saves = new Saves(arena.world, Play.TEXT);
    byte[] save = saves.save();
    if (way.equals("reload")) {
      hfsm.replace(build(CLERK.replace("events: order", "events: [bell, order]")));
    } else {
      assertServesThem(entity);
      if (way.equals("load")) {
        saves.load(save, id -> id);
      } else {
        snapshot.restore();
      }
    }
    arena.tick();
    assertServesThem(entity);
  }

  @Test
  void aReloadThatNoLongerDefersThemDeliversThem() {
    withThreeOrders();
    hfsm.replace(build(CLERK.replace("defer: order", "handle: {order: serve()}")));
    arena.tick();
    assertThat(served).containsExactly("1 tea", "2 cake", "3 bill");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          '';                                                              true
          transitions: {to: b, event: order, when: payload() > 1};         true
          transitions: {to: b, event: bell};                               true
          transitions: [{to: b, when: true}, {to: a, event: order, when: false}]; true
          transitions: {to: b, event: order};                              false
          handle: {order: serve()};                                        false
          handle: {order: consume()};                                      false
          """)
  void anEventIsIgnoredIfItRanNoHandlerAndChoseNoTransition(String keys, boolean ignored) {
    Machine machine = build("{events: [order, bell], states: {a: {%s}, b: }}".formatted(keys));
    for (boolean queued : new boolean[] {true, false}) {
      heard.clear();
      int entity = arena.started(machine);
      if (queued) {
        hfsm.send(entity, ORDER);
      } else {
        hfsm.raise(entity, ORDER);
      }
      arena.tick();
      assertThat(heard).isEqualTo(ignored ? List.of("delivered", "ignored") : List.of("delivered"));
    }
  }

  @Test
  void anEventThatItsSecondPassTakesIsNotIgnored() {
    Machine machine =
        build(
            """
            events: order
            states:
              a: {transitions: [{to: b, when: true}, {to: a, event: order}]}
              b: {transitions: {to: c, event: order}}
              c: {}
            """);
    int entity = arena.started(machine);
    hfsm.send(entity, ORDER);
    arena.tick();
    assertThat(hfsm.path(entity)).isEqualTo("/c");
    assertThat(heard).containsExactly("delivered");
  }
}
