import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineFile;
import dev.hfsm.Vocabulary;
import dev.hfsm.editor.DebuggerPlugin;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;

/** A game for the debugger's tests, with all that the crowd lacks. */
public final class Sentries {
  private static final String SENTRY =
      """
      name: sentry
      events: [alarm, stun, reload]
      variables:
        ready: bool
        angry: bool
        tired: bool
        motto: {type: string, default: "<img src=x onerror=alert(1)>"}
        target: entity
      states:
        watch:
          comment: "<script>alert(2)</script>"
          blocks: [sleep]
          leaveWhen: ready
          transitions:
            - {to: sleep, when: tired}
            - {to: fight, when: angry and (target == none or broken())}
            - {to: hide, when: angry}
            - {to: fight, event: alarm, when: payload() > 2}
        sleep: {}
        fight:
          type: parallel
          enter: send(reload, 3, 600)
          transitions:
            - {push: dazed, event: stun}
          states:
            legs: {states: {run: {}, dodge: {}}}
            arms: {states: {aim: {}, fire: {}}}
        hide: {}
        dazed:
          transitions:
            - {to: watch, when: "after(500, 900)"}
      """;

  private static final String DOOR = "{name: door, states: {shut: {}, open: {}}}";

  private static final String WORKER =
      """
      name: worker
      events: order
      constants: {reach: 11}
      variables:
        laps: int
        distance: {type: float, default: 10.999}
        version: {type: string, default: "1.10"}
        hp: {type: float, default: 7, from: Health.hp}
      states:
        gather:
          type: sequence
          tags: busy
          defer: order
          states:
            plan: {task: findPath(), components: Planning, failWhen: distance < reach and hp < 1}
            chop: {}
        doomed: {enter: explode()}
      """;

  public static final class Health extends Component {
    public float hp;
  }

  public static final class Planning extends Component {}

  public static void main(String[] args) throws InterruptedException {
    Machine sentry =
        MachineFile.parse(SENTRY, "sentry.yaml")
            .condition(
                "broken",
                agent -> {
                  throw new IllegalStateException("no target");
                })
            .build();
    Machine door = MachineFile.parse(DOOR, "door.yaml").build();
    Vocabulary words =
        new Vocabulary()
            .components(Health.class, Planning.class)
            .task("findPath", (agent, ticket) -> {})
            .action(
                "explode",
                agent -> {
                  throw new IllegalStateException("boom");
                });
    Machine worker = MachineFile.parse(WORKER, "worker.yaml").bind(words).build();
    World world =
        new World(
            new WorldConfigurationBuilder()
                .with(new HfsmPlugin(door, sentry, worker), new DebuggerPlugin())
                .build());
    Hfsm hfsm = world.getSystem(Hfsm.class);
    for (int i = 0; i < 7; i++) {
      hfsm.add(world.create(), i < 3 ? sentry : i < 5 ? door : worker);
    }
    hfsm.setFaultHandler(fault -> {});
    hfsm.goTo(6, "doomed");
    for (int laps = 0; ; laps++) {
      hfsm.set(5, "laps", laps);
      world.setDelta(1 / 60f);
      world.process();
      Thread.sleep(16);
    }
  }
}
