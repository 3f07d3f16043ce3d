package dev.hfsm.bench.workload;

import dev.hfsm.bench.crowd.Contender;
import dev.hfsm.bench.crowd.Load;
import dev.hfsm.bench.world.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The workloads that look for a cliff. */
public enum Workload {
  CALLBACKS("Every condition calls the game's code"),
  FLIPPING("Half the crowd changes state in every frame"),
  BROADCAST("An event goes to everyone in every frame"),
  EVENTS("A tenth get an event of their own in every frame"),
  CHURN("1% of the entities are replaced in every frame"),
  MACHINES("50 machines share the entities"),
  STATES("A chart of 500 states");

  private final String description;

  Workload(String description) {
    this.description = description;
  }

  /** Finds a workload by its name in lower case. */
  public static Workload named(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT));
  }

  /**
   * Runs small crowds of every workload, and of guards, so that the call sites in a contender's
   * library and in Artemis see many classes. They take turns frame by frame: one that ran alone
   * would be compiled before the others had been seen.
   */
  public static void runAll(Contender contender) {
    int agents = 500;
    List<Simulation> crowds = new ArrayList<>();
    for (Workload workload : values()) {
      crowds.add(workload.simulation(contender, agents));
    }
    crowds.add(contender.simulation(agents, Load.BUSY));
    for (int frame = 0; frame < Simulation.WARM_UP_FRAMES; frame++) {
      crowds.forEach(Simulation::frame);
    }
  }

  /** Returns what it stands for. */
  public String description() {
    return description;
  }

  /** Returns how many entities it has, for a benchmark's {@code agents}. */
  public int entities(int agents) {
    return this == MACHINES ? agents / 10 : agents;
  }

  /** Makes a crowd with its inputs. */
  public Simulation simulation(Contender contender, int agents) {
    Game game = game(agents);
    Population population = game.populate(contender);
    return () -> game.frame(population);
  }

  Game game(int agents) {
    int entities = entities(agents);
    return switch (this) {
      case CALLBACKS -> new Foragers(entities);
      case FLIPPING -> new Dancers(entities);
      case BROADCAST -> new Targets(entities, true);
      case EVENTS -> new Targets(entities, false);
      case CHURN -> new Sparks(entities);
      case MACHINES -> new Mazes(entities, 50, 8);
      case STATES -> new Mazes(entities, 1, 500);
    };
  }
}
