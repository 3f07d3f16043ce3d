import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineFile;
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
    World world =
        new World(
            new WorldConfigurationBuilder()
                .with(new HfsmPlugin(door, sentry), new DebuggerPlugin())
                .build());
    for (int i = 0; i < 5; i++) {
      world.getSystem(Hfsm.class).add(world.create(), i < 3 ? sentry : door);
    }
    while (true) {
      world.setDelta(1 / 60f);
      world.process();
      Thread.sleep(16);
    }
  }
}
