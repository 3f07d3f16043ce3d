package game;

import com.artemis.WorldConfigurationBuilder;
import net.mostlyoriginal.api.event.common.EventSystem;

public final class Main {
  public static void main(String[] args) {
    Profiler profiler = new Profiler();
    Town town =
        new Town(
            new WorldConfigurationBuilder()
                .register(profiler)
                .with(new EventSystem(), new TorchSystem()));
    System.out.println(town.populate().play());

    int farGuard = 99;
    Torch torch = town.world.edit(farGuard).create(Torch.class);
    town.world.process();
    System.out.print(town.hfsm.path(farGuard));
    town.world.getSystem(EventSystem.class).dispatch(new Bang());
    town.world.process();
    System.out.println(" then " + town.hfsm.path(farGuard) + " in " + torch.frames + " frames");

    System.out.println(
        Torch.class.getSuperclass().getSimpleName()
            + " "
            + TorchSystem.class.getSuperclass().getSimpleName());
    System.out.println(String.join(" ", profiler.nanoseconds.keySet()));
  }
}
