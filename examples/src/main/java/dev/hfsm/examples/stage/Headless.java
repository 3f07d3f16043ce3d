package dev.hfsm.examples.stage;

import java.io.PrintWriter;
import java.util.Locale;

/** Runs a game without a window, as fast as it goes, in frames of 1/60 s. */
public final class Headless {
  /** The seconds of one frame. */
  public static final float DELTA = 1 / 60f;

  private static final int DOTS = 40;

  private Headless() {}

  /** Runs some frames, and shows the progress as a row of dots. */
  public static void run(Game game, int frames, PrintWriter out) {
    out.printf(Locale.ROOT, "Running the %s for %,d frames ", game.name(), frames);
    long dots = 0;
    for (long frame = 1; frame <= frames; frame++) {
      game.update(DELTA);
      for (; dots < frame * DOTS / frames; dots++) {
        out.print('.');
        out.flush();
      }
    }
    out.println();
  }
}
