package dev.hfsm.bench.forest;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineFile;
import dev.hfsm.bench.world.Worlds;
import dev.hfsm.chart.BoolVar;
import dev.hfsm.chart.Event;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import java.util.Locale;
import java.util.Objects;

/** The job as a sequence, with a task and a deferred order. */
@SuppressWarnings("NullAway.Init") // The world comes after its plugin.
final class HfsmCrew implements Crew {
  private static final String WOODCUTTER =
      """
      name: woodcutter
      events: order
      variables: {danger: bool}
      any: {push: flee, when: danger}
      states:
        idle:
          transitions: {to: gather, event: order}
        gather:
          type: sequence
          onResume: restart
          states:
            plan: {task: findPath()}
            walk: {update: steer(), succeedWhen: arrived(), failWhen: after(%s)}
            chop: {succeedWhen: after(%s)}
          transitions:
            - {to: idle, when: succeeded(), do: takeWood()}
            - {to: idle, when: failed(), do: complain()}
        flee:
          defer: order
          transitions: {pop: true, when: not danger}
      """
          .formatted(PATIENCE, CHOPPING);

  private final Machine machine;
  private final Event order;
  private final BoolVar danger;
  private Hfsm hfsm;

  HfsmCrew(Work work) {
    machine =
        MachineFile.parse(WOODCUTTER, "woodcutter.yaml")
            .task("findPath", (agent, ticket) -> work.findPath(agent.entity(), ticket))
            .condition("arrived", agent -> work.arrived(agent.entity()))
            .action("steer", agent -> work.steer(agent.entity(), agent.delta()))
            .action("takeWood", agent -> work.takeWood(agent.entity()))
            .action("complain", agent -> work.complain(agent.entity()))
            .build();
    order = machine.event("order");
    danger = machine.boolVar("danger");
  }

  @Override
  public World world(WorldConfigurationBuilder game) {
    World world = Worlds.of(game.with(new HfsmPlugin(machine)));
    hfsm = world.getSystem(Hfsm.class);
    return world;
  }

  @Override
  public void hire(int entity) {
    hfsm.add(entity, machine);
  }

  @Override
  public void order(int entity) {
    hfsm.send(entity, order);
  }

  @Override
  public void setDanger(int entity, boolean value) {
    hfsm.set(entity, danger, value);
  }

  @Override
  public void answer(int entity, long ticket, boolean found) {
    if (found) {
      hfsm.succeed(ticket);
    } else {
      hfsm.fail(ticket);
    }
  }

  @Override
  public Step step(int entity) {
    return Step.valueOf(Objects.requireNonNull(hfsm.state(entity)).name().toUpperCase(Locale.ROOT));
  }
}
