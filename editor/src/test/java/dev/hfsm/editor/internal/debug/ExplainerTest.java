package dev.hfsm.editor.internal.debug;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineFile;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.editor.internal.debug.Explanation.Verdict;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.internal.world.Engine;
import dev.hfsm.runtime.internal.world.Inspection;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the explainer foresees of a pass is held against what the engine then does. */
class ExplainerTest {
  private static final int CHARTS = 150;
  private static final int FRAMES = 40;
  private static final List<String> FLAGS = List.of("a", "b", "c", "d");

  @Test
  void whatItCallsNextIsWhatTheNextFrameTakes() {
    Set<Verdict> seen = EnumSet.noneOf(Verdict.class);
    for (int seed = 0; seed < CHARTS; seed++) {
      Random random = new Random(seed);
      String text = new RandomMachine(random).text();
      Machine machine = MachineFile.parse(text, "random.yaml").build();
      World world =
          new World(new WorldConfigurationBuilder().with(new HfsmPlugin(machine)).build());
      Hfsm hfsm = world.getSystem(Hfsm.class);
      int entity = world.create();
      hfsm.add(entity, machine);
      hfsm.start(entity);
      List<String> taken = recordTransitions(hfsm);
      Explainer explainer = new Explainer(Inspection.of(Engine.of(world), entity));

      for (int frame = 0; frame < FRAMES; frame++) {
        FLAGS.forEach(flag -> hfsm.set(entity, flag, random.nextBoolean()));
        if (random.nextInt(4) == 0) {
          hfsm.raise(entity, "go");
        }
        List<Explanation> foreseen = explainer.all();
        foreseen.forEach(each -> seen.add(each.verdict()));
        taken.clear();
        world.process();

        assertThat(taken)
            .as("seed %d, frame %d: %s%n%s", seed, frame, text, foreseen)
            .isEqualTo(
                foreseen.stream()
                    .filter(each -> each.verdict() == Verdict.CHOSEN)
                    .map(each -> each.transition().id())
                    .toList());
      }
    }
    assertThat(seen)
        .isEqualTo(EnumSet.complementOf(EnumSet.of(Verdict.FAILED, Verdict.AWAITS_TURN)));
  }

  private static List<String> recordTransitions(Hfsm hfsm) {
    List<String> taken = new ArrayList<>();
    hfsm.addListener(
        new Listener() {
          @Override
          public void transited(int entity, State from, State to, State fsm, Transition cause) {
            if (cause != null) {
              taken.add(ChartView.idOf((TransitionNode) cause));
            }
          }
        });
    return taken;
  }

  /** Three FSMs of three states: the root's, and two regions of its first state. */
  private record RandomMachine(Random random) {
    String text() {
      String regions =
          "type: parallel, states: {x: {%s}, y: {%s}}".formatted(fsm("x", ""), fsm("y", ""));
      return "{priority: %s, events: [go], variables: {a: bool, b: bool, c: bool, d: bool}, %s}"
          .formatted(pick("outer-first", "inner-first"), fsm("r", regions + ", "));
    }

    private String fsm(String prefix, String insideFirst) {
      List<String> states = new ArrayList<>();
      for (int i = 0; i < 3; i++) {
        states.add(
            "%s%d: {%s%s%stransitions: %s}"
                .formatted(
                    prefix,
                    i,
                    i == 0 ? insideFirst : "",
                    pick("", "", "blocks: [" + prefix + (i + 1) % 3 + "], "),
                    pick("", "", "leaveWhen: " + flag() + ", "),
                    list(prefix)));
      }
      return "any: %s, states: {%s}".formatted(list(prefix), String.join(", ", states));
    }

    private String list(String prefix) {
      return Stream.generate(() -> transition(prefix)).limit(random.nextInt(4)).toList().toString();
    }

    private String transition(String prefix) {
      return "{%s: %s%d, when: %s%s%s}"
          .formatted(
              pick("to", "to", "to", "push"),
              pick(prefix, prefix, prefix, "r"),
              random.nextInt(3),
              pick("%s and %s", "%s and not %s", "not (%s or %s)").formatted(flag(), flag()),
              pick("", "", "", ", event: go"),
              pick("", "", "", ", force: true"));
    }

    private String flag() {
      return FLAGS.get(random.nextInt(FLAGS.size()));
    }

    private String pick(String... options) {
      return options[random.nextInt(options.length)];
    }
  }
}
