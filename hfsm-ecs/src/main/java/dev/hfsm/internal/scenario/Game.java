package dev.hfsm.internal.scenario;

import com.artemis.World;
import java.util.stream.Stream;

/** What surrounds the entity of a stage: a world, and the code behind the machine's names. */
interface Game {
  World world();

  /** Lets the rest of the world do something, between two commands or frames. */
  void stir();

  /** Saves and loads, and tells the tracer the entity's new id if it has one. */
  void saveAndLoad();

  /** Runs an action of the game's as a command. */
  void act(String name);

  /** Returns the stubs, or throws if the game's own code runs. */
  Stubs stubs();

  /** Sets what the variables with this {@code from} read; a bool is 1 or 0. */
  void setField(String from, double value);

  /** Returns the names of those components of the machine's that the entity has. */
  Stream<String> components();
}
