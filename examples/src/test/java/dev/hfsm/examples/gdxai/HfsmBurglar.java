package dev.hfsm.examples.gdxai;

import com.artemis.ComponentMapper;
import dev.hfsm.MachineFile;
import dev.hfsm.Vocabulary;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Machine;

/** A burglar's mind in hfsm-ecs. */
final class HfsmBurglar {
  private HfsmBurglar() {}

  static Machine machine() {
    Vocabulary words = new Vocabulary().components(Burglar.class);
    words
        .on(Burglars.class)
        .condition("atDoor", (all, agent) -> all.of(agent).atDoor())
        .action("walk", (all, agent) -> all.of(agent).walk())
        .action("loot", (all, agent) -> all.of(agent).loot())
        .action("hide", (all, agent) -> all.of(agent).hide())
        .action("unlock", (all, agent) -> conclude(agent, all.of(agent).unlock()))
        .action("kick", (all, agent) -> conclude(agent, all.of(agent).kick()));
    return MachineFile.load("burglar.yaml", HfsmBurglar.class::getResourceAsStream)
        .bind(words)
        .build();
  }

  private static void conclude(Agent agent, boolean success) {
    if (success) {
      agent.succeed();
    } else {
      agent.fail();
    }
  }

  public static final class Burglars {
    private ComponentMapper<Burglar> burglars;

    Burglar of(Agent agent) {
      return burglars.get(agent.entity());
    }
  }
}
