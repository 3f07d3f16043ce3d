package dev.hfsm.builder;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import dev.hfsm.Conditional;
import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineFile;
import dev.hfsm.Vocabulary;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.chart.Hook;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Each kind of a vocabulary's code, run by the engine. */
class VocabularyAtWorkTest {
  enum Order {
    NONE,
    GATHER,
    BUILD
  }

  public static final class Health extends Component {
    public float hp;
  }

  static final class Jobs extends BaseSystem {
    final List<String> log = new ArrayList<>();
    Order current = Order.NONE;
    long ticket;

    @Override
    protected void processSystem() {}
  }

  static final class Medic {
    ComponentMapper<Health> healths;
  }

  private final Vocabulary words = new Vocabulary().components(Health.class);

  VocabularyAtWorkTest() {
    words
        .on(Medic.class)
        .action("heal", (medic, agent) -> medic.healths.get(agent.entity()).hp += 5);
    words
        .on(Jobs.class)
        .action(
            "say",
            Order.class,
            (jobs, agent, order) -> jobs.log.add(order + " " + agent.floatArgument(1)),
            Parameter.FLOAT)
        .batchAction(
            "drill", (jobs, batch) -> jobs.log.add("drill " + batch.intArgument(0)), Parameter.INT)
        .enumArgument(0, Order.class)
        .task(
            "plan",
            Order.class,
            (jobs, agent, ticket, order) -> {
              jobs.ticket = ticket;
              jobs.log.add("plan " + order);
            },
            (jobs, agent, ticket) -> jobs.log.add("cancel " + (ticket == jobs.ticket)))
        .task(
            "fetch",
            (jobs, agent) -> CompletableFuture.completedFuture("wood"),
            (jobs, agent, good) -> jobs.log.add(good))
        .threadSafe()
        .condition("orderIs", Order.class, (jobs, agent, order) -> jobs.current == order)
        .measure("rank", Order.class, (jobs, agent, order) -> order == Order.BUILD ? 7 : 0);
  }

  private Machine machine(String yaml) {
    return MachineFile.parse(yaml, "m.yaml").bind(words).build();
  }

  @Test
  void oneMachineReachesTheSystemsOfEachWorld() {
    Machine machine =
        machine(
            """
            constants: {job: BUILD}
            states:
              idle: {transitions: {to: work, when: orderIs(job)}}
              work: {enter: "say(GATHER, rank(job))", update: drill(job)}
            """);
    Jobs busy = new Jobs();
    Jobs lazy = new Jobs();
    busy.current = Order.BUILD;
    assertThat(new Solo(machine, busy).frames(1)).isEqualTo("/work");
    assertThat(new Solo(machine, lazy).frames(1)).isEqualTo("/idle");
    assertThat(busy.log).containsExactly("GATHER 7.0", "drill 2");
    assertThat(lazy.log).isEmpty();
  }

  @Test
  void tasksOfBothFormsStartAnswerAndAreCancelled() {
    Jobs jobs = new Jobs();
    Solo solo =
        new Solo(
            machine(
                "{type: sequence, states: {a: {task: plan(GATHER)}, b: {task: fetch}, c: {task: plan(NONE)}}}"),
            jobs);
    assertThat(solo.frames(2)).isEqualTo("/a");
    solo.hfsm.succeed(jobs.ticket);
    assertThat(solo.frames(2)).isEqualTo("/c");
    solo.hfsm.stop(solo.entity);
    assertThat(jobs.log).containsExactly("plan GATHER", "wood", "plan NONE", "cancel true");
  }

  @Test
  void aSubtreesHandleReadsTheFieldThatItSharesWithItsHost() {
    List<Float> seen = new ArrayList<>();
    MachineBuilder rest = new MachineBuilder("rest").bind(words);
    FloatVar hp = rest.floatVar("hp", 0);
    rest.from(hp, "Health.hp")
        .state("lie")
        .component(Health.class)
        .conditional(
            Hook.UPDATE,
            Conditional.of(agent -> agent.get(hp) < 10)
                .then("heal()")
                .otherwise(agent -> seen.add(agent.get(hp))));
    MachineBuilder host = new MachineBuilder("host").bind(words);
    host.from(host.floatVar("hp", 0), "Health.hp").state("hurt").subtree(rest.build());
    new Solo(host.build()).frames(3);
    assertThat(seen).containsExactly(10f);
  }
}
