package dev.hfsm.examples.colony;

import com.artemis.Aspect;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.io.SaveFileFormat;
import com.artemis.managers.WorldSerializationManager;
import com.artemis.utils.IntBag;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.Vector2;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineSerializer;
import dev.hfsm.MachineWatcher;
import dev.hfsm.chart.Tag;
import dev.hfsm.editor.DebuggerPlugin;
import dev.hfsm.examples.stage.Canvas;
import dev.hfsm.examples.stage.Game;
import dev.hfsm.examples.stage.Headless;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** The colony's world, the player's orders, and saving. */
public final class Colony implements Game {
  private static final Path SAVE = Path.of("colony-save.json");
  private static final Tag OVER = new Tag("over");

  final World world;
  private final Match match = new Match();
  private final WorldSerializationManager saves = new WorldSerializationManager();
  private final Hfsm hfsm;
  private final View view;
  private String notice = "";

  /** Makes a colony of the {@link Machines}. */
  public Colony(Machine[] machines, int threads, DebuggerPlugin debugger) {
    debugger.alsoHold(Match.class).alsoHold(Senses.class).alsoHold(Construction.class);
    world =
        new World(
            new WorldConfigurationBuilder()
                .with(
                    new MachineWatcher(),
                    saves,
                    match,
                    new Senses(),
                    new Construction(),
                    new Jobs())
                .with(new HfsmPlugin(machines).threads(threads), debugger)
                .build());
    world.setDelta(Headless.DELTA);
    saves.setSerializer(new MachineSerializer(world));
    hfsm = world.getSystem(Hfsm.class);
    view = new View(world);
  }

  @Override
  public String name() {
    return "colony";
  }

  /** Takes one fixed step, so that a match depends on the orders alone. */
  @Override
  public void update(float delta) {
    world.process();
  }

  @Override
  public boolean isOver() {
    return hfsm.count(OVER) > 0;
  }

  @Override
  public void click(float x, float y) {
    if (x < View.WIDTH) {
      match.rally(new Vector2(x, y).scl(1 / View.SCALE));
    }
  }

  @Override
  public void key(int code, boolean down) {
    if (down) {
      switch (code) {
        case Keys.B -> match.ringBell();
        case Keys.S -> notice = save(SAVE);
        case Keys.L -> notice = load(SAVE);
        default -> {}
      }
    }
  }

  /**
   * Saves every entity with its components and its machine, and returns what to tell the player.
   */
  String save(Path file) {
    ByteArrayOutputStream json = new ByteArrayOutputStream();
    saves.save(json, new SaveFileFormat(everyone()));
    try {
      Files.write(file, json.toByteArray());
      return "Saved " + file + ".";
    } catch (IOException e) {
      return "Cannot write " + file + ". Run the game in a folder that may be written.";
    }
  }

  /** Puts a saved match in the place of this one, and returns what to tell the player. */
  String load(Path file) {
    IntBag before = everyone();
    try (InputStream json = Files.newInputStream(file)) {
      saves.load(json, SaveFileFormat.class);
    } catch (IOException | RuntimeException e) {
      return "Cannot load " + file + ", so this match goes on. Press S to save. " + e;
    }
    for (int i = 0; i < before.size(); i++) {
      world.delete(before.get(i));
    }
    world.process();
    return "Loaded " + file + ".";
  }

  private IntBag everyone() {
    IntBag copy = new IntBag();
    copy.addAll(world.getAspectSubscriptionManager().get(Aspect.all()).getEntities());
    return copy;
  }

  @Override
  public void draw(Canvas canvas) {
    view.draw(canvas, status(), notice);
  }

  @Override
  public void report(PrintWriter out) {
    out.println(status());
    for (Look look : Look.values()) {
      out.printf(Locale.ROOT, "%,10d  %s%n", hfsm.count(look.tag), look.label);
    }
  }

  String status() {
    Object wave = hfsm.valueOf(match.entity(), hfsm.machine("match").intVar("wave"));
    return "Wave " + wave + ", " + match.realm().frame / 60 + " s: " + hfsm.path(match.entity());
  }

  @Override
  public void close() {
    world.dispose();
  }
}
