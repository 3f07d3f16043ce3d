package game;

import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.MachineException;
import dev.hfsm.MachineFile;
import dev.hfsm.Saves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Plays the town and saves it, or goes on from the save that is there. */
public final class BytesMain {
  public static void main(String[] args) throws IOException {
    requireARefusal();
    Path file = Path.of(args[0]);
    Town town = new Town(new WorldConfigurationBuilder());
    Saves saves = new Saves(town.world);
    if (Files.exists(file)) {
      saves.load(Files.readAllBytes(file), town::spawn);
      System.out.println(town.play());
    } else {
      System.out.println(town.populate().play());
      Files.write(file, saves.save());
    }
  }

  /** The exception is made through a door that a shrinker cannot see. */
  private static void requireARefusal() {
    try {
      MachineFile.parse("states: {a: {transitions: {to: b}}}", "wrong.yaml").build();
    } catch (MachineException expected) {
      return;
    }
    throw new AssertionError("A wrong machine was built.");
  }
}
