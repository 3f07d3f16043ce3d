package dev.hfsm.examples.stage;

import com.badlogic.gdx.graphics.Pixmap;
import java.util.function.DoubleBinaryOperator;

/** White shapes, to be tinted. */
public final class Shapes {
  public static final Image SQUARE = paint(2, (x, y) -> 1);
  public static final Image DISC = paint(64, (x, y) -> (1 - Math.hypot(x, y)) * 24);
  public static final Image GLOW =
      paint(128, (x, y) -> Math.pow(Math.max(0, 1 - Math.hypot(x, y)), 2));

  /** An arrowhead that points right. */
  public static final Image ARROW =
      paint(
          16, (x, y) -> 7 * Math.min((0.95 - x) * 0.42 - Math.abs(y), x + 0.5 + Math.abs(y) * 0.6));

  private Shapes() {}

  /** Makes an image from its opacity at each point from (-1, -1) to (1, 1). */
  private static Image paint(int size, DoubleBinaryOperator opacity) {
    Pixmap sheet = new Pixmap(size, size, Pixmap.Format.RGBA8888);
    sheet.setBlending(Pixmap.Blending.None);
    for (int y = 0; y < size; y++) {
      for (int x = 0; x < size; x++) {
        double value = opacity.applyAsDouble((2 * x + 1.0) / size - 1, (2 * y + 1.0) / size - 1);
        sheet.drawPixel(x, y, Theme.alpha(Theme.WHITE, (float) value));
      }
    }
    return new Image(sheet);
  }
}
