package dev.hfsm.examples.stage;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Files;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.BitmapFont;

/** The font that comes with libGDX, read without OpenGL so that pictures have text too. */
final class Font {
  private static final String FILE = "com/badlogic/gdx/utils/lsans-15";
  private static final BitmapFont.BitmapFontData DATA =
      new BitmapFont.BitmapFontData(new Lwjgl3Files().classpath(FILE + ".fnt"), true);
  private static final Pixmap SHEET = new Pixmap(new Lwjgl3Files().classpath(FILE + ".png"));

  private Font() {}

  static void draw(Canvas canvas, String text, float left, float top, int colour) {
    int x = Math.round(left);
    for (int i = 0; i < text.length(); i++) {
      BitmapFont.Glyph glyph = glyph(text.charAt(i));
      if (text.charAt(i) != ' ') {
        canvas.image(
            new Image(SHEET, glyph.srcX, glyph.srcY, glyph.width, glyph.height),
            x + glyph.xoffset + glyph.width / 2f,
            Math.round(top) + glyph.yoffset + glyph.height / 2f,
            glyph.width,
            glyph.height,
            colour);
      }
      x += advance(glyph);
    }
  }

  static int width(String text) {
    return text.chars().map(each -> advance(glyph((char) each))).sum();
  }

  private static int advance(BitmapFont.Glyph glyph) {
    return glyph.xadvance;
  }

  private static BitmapFont.Glyph glyph(char character) {
    return DATA.getGlyph(DATA.hasGlyph(character) ? character : '?');
  }
}
