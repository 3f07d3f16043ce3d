package dev.hfsm.examples.stage;

import java.io.PrintWriter;

/** An example, which knows nothing of whether there is a window. */
public interface Game extends AutoCloseable {
  /** The size of the canvas. A window of another size scales it. */
  int WIDTH = 1280, HEIGHT = 720;

  /** Returns the name, for the window and the picture. */
  String name();

  /** Runs one frame. */
  void update(float delta);

  /** Returns whether the game has ended, which also ends a run without a window. */
  default boolean isOver() {
    return false;
  }

  /** Draws the whole canvas. */
  void draw(Canvas canvas);

  /** Prints how the run ended. */
  void report(PrintWriter out);

  /** Takes one of libGDX's key codes. */
  void key(int code, boolean down);

  /** Plays in the place of a person before a frame, from 1, when there is no window. */
  default void autoplay(long frame) {}

  /** Takes the mouse's place on the canvas. */
  default void point(float x, float y) {}

  /** Takes a click on the canvas. */
  default void click(float x, float y) {}

  @Override
  void close();
}
