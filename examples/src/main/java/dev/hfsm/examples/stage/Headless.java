package dev.hfsm.examples.stage;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Runs a game without a window, in frames of 1/60 s. */
public final class Headless {
  /** The seconds of one frame. */
  public static final float DELTA = 1 / 60f;

  private static final int DOTS = 40;

  private Headless() {}

  /** Runs some frames, or to the game's end, as fast as they go. Dots show the progress. */
  public static void run(Game game, int frames, PrintWriter out) {
    out.printf(Locale.ROOT, "Running the %s for up to %,d frames ", game.name(), frames);
    long dots = 0;
    for (long frame = 1; frame <= frames && !game.isOver(); frame++) {
      game.autoplay(frame);
      game.update(DELTA);
      for (; dots < frame * DOTS / frames; dots++) {
        out.print('.');
        out.flush();
      }
    }
    out.println();
  }

  /**
   * Runs some frames at the pace of a window, for someone who watches through the debugger. Frames
   * in which a break holds the game are not played, and do not count.
   */
  public static void runInRealTime(Game game, long frames, BooleanSupplier held)
      throws InterruptedException {
    for (long frame = 0; frame < frames; ) {
      long end = System.nanoTime() + (long) (DELTA * 1e9);
      if (!held.getAsBoolean()) {
        game.autoplay(++frame);
      }
      game.update(DELTA);
      TimeUnit.NANOSECONDS.sleep(end - System.nanoTime());
    }
  }
}
