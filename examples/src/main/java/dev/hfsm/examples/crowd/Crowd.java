package dev.hfsm.examples.crowd;

import com.artemis.ArtemisPlugin;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.badlogic.gdx.Input.Keys;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineFile;
import dev.hfsm.MachineWatcher;
import dev.hfsm.Reload;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.State;
import dev.hfsm.editor.DebuggerPlugin;
import dev.hfsm.examples.stage.Canvas;
import dev.hfsm.examples.stage.Game;
import dev.hfsm.examples.stage.Resources;
import dev.hfsm.examples.stage.Theme;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Random;

/** The crowd's world: its systems, its machine and its guards. */
public final class Crowd implements Game {
  /** The most guards that the example offers. */
  public static final int MAX_GUARDS = 2_000_000;

  private final Intruder intruder = new Intruder();
  private final Stopwatch stopwatch = new Stopwatch();
  private final SenseSystem senses = new SenseSystem();
  private final World world;
  private final Census census;
  private final FieldView field;
  private final Panel panel;
  private boolean paused;
  private boolean fileHasErrors;

  /** Makes a crowd from a machine that {@link #bind} has built. */
  public Crowd(int guards, Machine machine, int threads, ArtemisPlugin... plugins) {
    world =
        new World(
            new WorldConfigurationBuilder()
                .with(new MachineWatcher(this::reloaded))
                .with(intruder, new MoveSystem(), senses)
                .with(new HfsmPlugin(machine).threads(threads), stopwatch)
                .with(plugins)
                .build());
    Hfsm hfsm = world.getSystem(Hfsm.class);
    ComponentMapper<Guard> mapper = world.getMapper(Guard.class);
    Random random = new Random(1);
    for (int i = 0; i < guards; i++) {
      int entity = world.create();
      mapper.create(entity).post(Round.at((i + 0.5f) / guards), random);
      hfsm.add(entity, machine);
    }
    census = new Census(hfsm);
    field = new FieldView(world, census, guards);
    panel = new Panel(hfsm, census, stopwatch, senses, guards);
  }

  /** Returns the machine of the {@code guard.yaml} in the jar. */
  public static Machine builtInMachine() {
    return bind(MachineFile.parse(builtInText(), "guard.yaml"));
  }

  /** Returns the text of that file. */
  public static String builtInText() {
    return Resources.text(Crowd.class, "guard.yaml");
  }

  /** Binds the names that a guard's file may call. */
  public static Machine bind(MachineBuilder file) {
    return file.behavior("patrol", Steering.Patrol.class, Parameter.FLOAT)
        .behavior("approach", Steering.Approach.class, Parameter.FLOAT)
        .behavior("circle", Steering.Circle.class, Parameter.FLOAT)
        .behavior("corpse", Corpse.class)
        .build();
  }

  /** Returns a debugger whose breaks also hold what moves and hurts the guards. */
  public static DebuggerPlugin debugger() {
    return new DebuggerPlugin()
        .alsoHold(Intruder.class)
        .alsoHold(MoveSystem.class)
        .alsoHold(SenseSystem.class);
  }

  /** Returns the world. */
  public World world() {
    return world;
  }

  @Override
  public String name() {
    return "crowd";
  }

  @Override
  public void update(float delta) {
    if (!paused) {
      world.setDelta(delta);
      world.process();
    }
  }

  @Override
  public void draw(Canvas canvas) {
    field.draw(canvas, panel.selected);
    panel.draw(canvas);
    String trouble = trouble();
    if (!trouble.isEmpty()) {
      canvas.rect(0, 0, FieldView.WIDTH, 34, 0x8c1d35ff);
      canvas.text(trouble, 14, 8, Theme.TEXT);
    }
  }

  @Override
  public void report(PrintWriter out) {
    Hfsm hfsm = world.getSystem(Hfsm.class);
    for (State state : census.leaves()) {
      out.printf(Locale.ROOT, "%,10d  %s%n", hfsm.count(state), state.path());
    }
    out.printf(
        Locale.ROOT, "The machines took %.2f ms a frame, steering included.%n", stopwatch.millis());
    trouble().lines().forEach(out::println);
  }

  @Override
  public void key(int code, boolean down) {
    if (down) {
      switch (code) {
        case Keys.SPACE -> intruder.shout();
        case Keys.L -> senses.levelOfDetail = !senses.levelOfDetail;
        case Keys.P -> paused = !paused;
        default -> {}
      }
    }
  }

  @Override
  public void point(float x, float y) {
    if (x < FieldView.WIDTH) {
      intruder.follow(x / FieldView.SCALE, y / FieldView.SCALE);
    } else {
      intruder.roam();
    }
  }

  @Override
  public void click(float x, float y) {
    panel.selected = x < FieldView.WIDTH ? field.guardNear(x, y) : EntityVar.NONE;
  }

  @Override
  public void close() {
    world.dispose();
  }

  private void reloaded(Reload reload) {
    System.err.println(reload);
    fileHasErrors = !reload.replaced();
  }

  private String trouble() {
    if (fileHasErrors) {
      return "The machine file has errors, which the console lists. The old machine runs on.";
    }
    return senses.isBlind()
        ? "The guards sense nothing. Their machine needs the floats distance and health, and the trigger noise."
        : "";
  }
}
