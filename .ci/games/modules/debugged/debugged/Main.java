package debugged;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineFile;
import dev.hfsm.MachineWatcher;
import dev.hfsm.editor.DebuggerPlugin;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;

/** Gets the library, and all that the debugger needs, by requiring one module. */
public final class Main {
  public static void main(String[] args) {
    Machine lamp = MachineFile.parse("states: {lit: {}}", "lamp.yaml").build();
    DebuggerPlugin debugger = new DebuggerPlugin().port(0).enabled(true);
    World world =
        new World(
            new WorldConfigurationBuilder()
                .with(new MachineWatcher())
                .with(new HfsmPlugin(lamp), debugger)
                .build());
    int entity = world.create();
    world.getSystem(Hfsm.class).add(entity, lamp);
    world.process();
    System.out.println(
        world.getSystem(Hfsm.class).path(entity) + " is served: " + debugger.address().isPresent());
    world.dispose();
  }
}
