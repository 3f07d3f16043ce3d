package game;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.hfsm.component.MachineComponent;
import dev.hfsm.runtime.Hfsm;
import net.mostlyoriginal.api.event.common.Subscribe;

/** Is woven, and passes the bus's events on to the machines that carry a torch. */
@All({Torch.class, MachineComponent.class})
public class TorchSystem extends IteratingSystem {
  private ComponentMapper<Torch> torches;
  private Hfsm hfsm;

  @Subscribe
  public void hear(Bang bang) {
    for (int i = 0; i < getEntityIds().size(); i++) {
      hfsm.send(getEntityIds().get(i), "noise");
    }
  }

  @Override
  protected void process(int entity) {
    torches.get(entity).frames++;
  }
}
