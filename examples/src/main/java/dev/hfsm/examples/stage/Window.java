package dev.hfsm.examples.stage;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.viewport.FitViewport;
import java.io.PrintWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a game in a libGDX window, in real time. */
public final class Window extends ApplicationAdapter {
  /** A stall, as when the window is dragged, must not become one great leap. */
  private static final float LONGEST_FRAME = 1 / 15f;

  private final Game game;
  private final OrthographicCamera camera = new OrthographicCamera();
  private final FitViewport viewport = new FitViewport(Game.WIDTH, Game.HEIGHT, camera);
  private long framesLeft;
  private @Nullable Screen screen;

  private Window(Game game, long frames) {
    this.game = game;
    framesLeft = frames;
  }

  /** Returns true when the window has been closed, or prints why none opens and returns false. */
  public static boolean show(Game game, long frames, PrintWriter out) {
    var settings = new Lwjgl3ApplicationConfiguration();
    settings.setTitle("hfsm-ecs: " + game.name());
    settings.setWindowedMode(Game.WIDTH, Game.HEIGHT);
    settings.setForegroundFPS(60);
    settings.disableAudio(true);
    Window window = new Window(game, frames);
    try {
      new Lwjgl3Application(window, settings);
      return true;
    } catch (GdxRuntimeException | LinkageError e) {
      if (window.screen != null) {
        throw e;
      }
      out.println("The window did not open: " + e.getMessage());
      return false;
    }
  }

  @Override
  public void create() {
    camera.setToOrtho(true);
    Gdx.input.setInputProcessor(new Controls());
    screen = new Screen();
  }

  @Override
  public void resize(int width, int height) {
    if (width > 0 && height > 0) {
      viewport.update(width, height, true);
    }
  }

  @Override
  public void render() {
    if (framesLeft > 0) {
      framesLeft--;
      game.update(Math.min(Gdx.graphics.getDeltaTime(), LONGEST_FRAME));
    } else {
      Gdx.app.exit();
    }
    Objects.requireNonNull(screen).draw(game, viewport);
  }

  @Override
  public void dispose() {
    if (screen != null) {
      screen.dispose();
    }
  }

  private final class Controls extends InputAdapter {
    private final Vector2 place = new Vector2();

    @Override
    public boolean keyDown(int code) {
      if (code == Keys.ESCAPE) {
        Gdx.app.exit();
      }
      game.key(code, true);
      return true;
    }

    @Override
    public boolean keyUp(int code) {
      game.key(code, false);
      return true;
    }

    @Override
    public boolean mouseMoved(int x, int y) {
      viewport.unproject(place.set(x, y));
      game.point(place.x, place.y);
      return true;
    }

    @Override
    public boolean touchDragged(int x, int y, int pointer) {
      return mouseMoved(x, y);
    }

    @Override
    public boolean touchDown(int x, int y, int pointer, int button) {
      viewport.unproject(place.set(x, y));
      game.click(place.x, place.y);
      return true;
    }
  }
}
