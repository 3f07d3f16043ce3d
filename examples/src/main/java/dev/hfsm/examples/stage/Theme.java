package dev.hfsm.examples.stage;

import com.badlogic.gdx.math.MathUtils;

/** The colours that the examples share, as 0xRRGGBBAA. */
public final class Theme {
  public static final int NIGHT = 0x0a0f1cff;
  public static final int PANEL = 0x111829ff;
  public static final int RULE = 0x222d47ff;
  public static final int TEXT = 0xe6ebf5ff;
  public static final int MUTED = 0x8a97b3ff;
  public static final int WHITE = 0xffffffff;

  private Theme() {}

  /** Returns a colour with another opacity, from 0 to 1. */
  public static int alpha(int colour, float opacity) {
    return (colour & ~0xff) | Math.round(255 * MathUtils.clamp(opacity, 0, 1));
  }
}
