package dev.hfsm.examples.stage;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;

/** Something to draw on. Y points down, and colours are 0xRRGGBBAA. */
public interface Canvas {
  /**
   * Draws a tinted image around a centre, its right side along the unit vector (cos, sin). A
   * negative width mirrors it.
   */
  void image(
      Image image, float x, float y, float width, float height, float cos, float sin, int tint);

  /** Draws an upright image around a centre. */
  default void image(Image image, float x, float y, float width, float height, int tint) {
    image(image, x, y, width, height, 1, 0, tint);
  }

  /** Fills a rectangle. */
  default void rect(float left, float top, float width, float height, int colour) {
    image(Shapes.SQUARE, left + width / 2, top + height / 2, width, height, colour);
  }

  /** Fills a circle. */
  default void disc(float x, float y, float radius, int colour) {
    image(Shapes.DISC, x, y, 2 * radius, 2 * radius, colour);
  }

  /** Draws a light that fades towards its rim. */
  default void glow(float x, float y, float radius, int colour) {
    image(Shapes.GLOW, x, y, 2 * radius, 2 * radius, colour);
  }

  /** Draws a line. */
  default void line(float x1, float y1, float x2, float y2, float thickness, int colour) {
    float length = Vector2.dst(x1, y1, x2, y2);
    if (length > 0) {
      image(
          Shapes.SQUARE,
          (x1 + x2) / 2,
          (y1 + y2) / 2,
          length,
          thickness,
          (x2 - x1) / length,
          (y2 - y1) / length,
          colour);
    }
  }

  /** Draws a circle's outline. */
  default void ring(float x, float y, float radius, float thickness, int colour) {
    int sides = 12 + (int) (radius / 3);
    for (int i = 0; i < sides; i++) {
      float from = MathUtils.PI2 * i / sides;
      float to = MathUtils.PI2 * (i + 1) / sides;
      line(
          x + radius * MathUtils.cos(from),
          y + radius * MathUtils.sin(from),
          x + radius * MathUtils.cos(to),
          y + radius * MathUtils.sin(to),
          thickness,
          colour);
    }
  }

  /** Writes one line of text, 18 high. */
  default void text(String text, float left, float top, int colour) {
    Font.draw(this, text, left, top, colour);
  }

  /** Writes text that ends at a place. */
  default void textRight(String text, float right, float top, int colour) {
    text(text, right - Font.width(text), top, colour);
  }

  /** Writes text around a place. */
  default void textCentred(String text, float centre, float top, int colour) {
    text(text, centre - Font.width(text) / 2f, top, colour);
  }
}
