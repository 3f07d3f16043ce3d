package dev.hfsm.examples.stage;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Runs a game without a window, in frames of 1/60 s. */
public final class Headless {
  /** The seconds of one frame. */
  public static final float DELTA = 1 / 60f;

  private static final int DOTS = 40;

  private Headless() {}

  /** Runs some frames as fast as they go, and shows the progress as a row of dots. */
  public static void run(Game game, int frames, PrintWriter out) {
    out.printf(Locale.ROOT, "Running the %s for %,d frames ", game.name(), frames);
    long dots = 0;
    for (long frame = 1; frame <= frames; frame++) {
      game.autoplay(frame);
      game.update(DELTA);
      for (; dots < frame * DOTS / frames; dots++) {
        out.print('.');
        out.flush();
      }
    }
    out.println();
  }

  /** Runs some frames at the pace of a window, for someone who watches through the debugger. */
  public static void runInRealTime(Game game, long frames) throws InterruptedException {
    for (long frame = 0; frame < frames; frame++) {
      long end = System.nanoTime() + (long) (DELTA * 1e9);
      game.autoplay(frame + 1);
      game.update(DELTA);
      TimeUnit.NANOSECONDS.sleep(end - System.nanoTime());
    }
  }
}
