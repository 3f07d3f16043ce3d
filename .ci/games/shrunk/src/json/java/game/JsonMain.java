package game;

import com.artemis.Aspect;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.io.SaveFileFormat;
import com.artemis.managers.WorldSerializationManager;
import com.artemis.utils.IntBag;
import dev.hfsm.MachineSerializer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Plays the town and saves it with its components, or goes on from the save that is there. */
public final class JsonMain {
  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[0]);
    WorldSerializationManager manager = new WorldSerializationManager();
    Town town = new Town(new WorldConfigurationBuilder().with(manager));
    manager.setSerializer(new MachineSerializer(town.world));
    if (Files.exists(file)) {
      try (InputStream in = Files.newInputStream(file)) {
        manager.load(in, SaveFileFormat.class);
      }
      System.out.println(town.play());
    } else {
      System.out.println(town.populate().play());
      IntBag all = new IntBag();
      all.addAll(town.world.getAspectSubscriptionManager().get(Aspect.all()).getEntities());
      try (OutputStream out = Files.newOutputStream(file)) {
        manager.save(out, new SaveFileFormat(all));
      }
    }
  }
}
