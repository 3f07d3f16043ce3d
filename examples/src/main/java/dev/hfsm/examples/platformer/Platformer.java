package dev.hfsm.examples.platformer;

import com.artemis.ArtemisPlugin;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.badlogic.gdx.Input.Keys;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.examples.stage.Canvas;
import dev.hfsm.examples.stage.Game;
import dev.hfsm.examples.stage.Resources;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Status;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.Set;

/** The platformer's world, and the keys as events. */
public final class Platformer implements Game {
  private final Level level = new Level();
  private final Machines machines = new Machines(level);
  private final Recording playthrough =
      new Recording(Resources.text(Platformer.class, "playthrough.txt"));
  private final Set<Integer> held = new HashSet<>();
  private final World world;
  private final Hfsm hfsm;
  private final LevelView view;

  /** Makes the game, at its menu. */
  public Platformer(ArtemisPlugin... plugins) {
    Sprites sprites = new Sprites();
    world =
        new World(
            new WorldConfigurationBuilder()
                .with(level, sprites)
                .with(
                    new HfsmPlugin(machines.game, machines.hero, machines.slime)
                        .physicsStep(1 / 120f))
                .with(plugins)
                .build());
    hfsm = world.getSystem(Hfsm.class);
    hfsm.setAnimator(sprites);
    level.game = world.create();
    hfsm.add(level.game, machines.game);
    view = new LevelView(world);
  }

  /** Returns the world. */
  public World world() {
    return world;
  }

  @Override
  public String name() {
    return "platformer";
  }

  @Override
  public void key(int code, boolean down) {
    if (down) {
      held.add(code);
      switch (code) {
        case Keys.ENTER -> input(machines.game, "confirm");
        case Keys.P -> input(machines.game, "pause");
        case Keys.Q -> input(machines.game, "quit");
        case Keys.SPACE, Keys.UP, Keys.W -> input(machines.hero, "jumpKey");
        case Keys.X, Keys.J -> input(machines.hero, "attackKey");
        default -> {}
      }
    } else {
      held.remove(code);
    }
    // After any key, because a hero who was paused or not yet there has missed the arrows.
    float direction = pressed(Keys.RIGHT, Keys.D) - pressed(Keys.LEFT, Keys.A);
    hfsm.input(machines.hero, machines.hero.event("steer"), direction, null);
  }

  private void input(Machine machine, String event) {
    hfsm.input(machine, machine.event(event));
  }

  private int pressed(int key, int other) {
    return held.contains(key) || held.contains(other) ? 1 : 0;
  }

  @Override
  public void autoplay(long frame) {
    playthrough.play(frame, this);
  }

  @Override
  public void update(float delta) {
    world.setDelta(delta);
    world.process();
  }

  @Override
  public void draw(Canvas canvas) {
    view.draw(canvas);
  }

  @Override
  public void report(PrintWriter out) {
    out.println("game: " + hfsm.path(level.game));
    for (int actor : level.actors) {
      String path = hfsm.status(actor) == Status.STOPPED ? "gone" : hfsm.path(actor);
      out.println(hfsm.machineOf(actor).name() + ": " + path);
    }
  }

  @Override
  public void close() {
    world.dispose();
  }
}
