package dev.hfsm.examples.platformer;

import dev.hfsm.MachineBuilder;
import dev.hfsm.examples.stage.Game;
import dev.hfsm.examples.stage.Resources;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;

/** The three machine files, with the game's code bound to the names that they call. */
final class Machines {
  final Machine game;
  final Machine hero;
  final Machine slime;
  private final Level level;

  Machines(Level level) {
    this.level = level;
    game = file("game.yaml").behavior("playLevel", PlayLevel.class).build();
    hero =
        actor("hero.yaml")
            .condition("grounded", agent -> body(agent).grounded)
            .condition("rising", agent -> body(agent).speedY < 0)
            .condition("inPit", agent -> body(agent).y > Game.HEIGHT + 80)
            .condition("atFlag", agent -> body(agent).isNear(Level.FLAG_X, Level.FLAG_Y, 30))
            .action("strike", agent -> level.strike(agent.floatArgument(0)), Parameter.FLOAT)
            .action(
                "tellGame",
                agent -> agent.hfsm().send(level.game, agent.stringArgument(0)),
                Parameter.STRING)
            .build();
    slime = actor("slime.yaml").action("bite", agent -> level.bite(agent.entity())).build();
  }

  private MachineBuilder actor(String name) {
    return file(name)
        .behavior("body", Physics.class)
        .behavior("walk", Walk.class, Parameter.FLOAT)
        .action("launch", agent -> body(agent).launch(agent.floatArgument(0)), Parameter.FLOAT);
  }

  private static MachineBuilder file(String name) {
    return Resources.machine(Machines.class, name);
  }

  private Body body(Agent agent) {
    return level.bodies.get(agent.entity());
  }
}
