package dev.hfsm.examples.stage;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** A canvas in memory, which needs no graphics card. */
public final class Picture implements Canvas {
  private final Pixmap pixmap;
  private final ByteBuffer pixels;

  /** Makes a transparent picture. */
  public Picture(int width, int height) {
    pixmap = new Pixmap(width, height, Pixmap.Format.RGBA8888);
    pixels = pixmap.getPixels();
  }

  /** Draws a game into a PNG file. */
  public static void save(Game game, Path file) throws IOException {
    Picture picture = new Picture(Game.WIDTH, Game.HEIGHT);
    try {
      game.draw(picture);
      PixmapIO.writePNG(new FileHandle(file.toAbsolutePath().toFile()), picture.pixmap, 9, false);
    } catch (GdxRuntimeException e) {
      throw new IOException("Cannot write " + file + ". Give --png a file that may be written.", e);
    } finally {
      picture.pixmap.dispose();
    }
  }

  /** Returns what has been drawn. */
  public Image toImage() {
    return new Image(pixmap);
  }

  @Override
  public void image(
      Image image, float x, float y, float width, float height, float cos, float sin, int tint) {
    float reachX = (Math.abs(width * cos) + Math.abs(height * sin)) / 2;
    float reachY = (Math.abs(width * sin) + Math.abs(height * cos)) / 2;
    int right = Math.min(pixmap.getWidth(), MathUtils.ceil(x + reachX));
    int bottom = Math.min(pixmap.getHeight(), MathUtils.ceil(y + reachY));
    for (int row = Math.max(0, (int) (y - reachY)); row < bottom; row++) {
      for (int column = Math.max(0, (int) (x - reachX)); column < right; column++) {
        float along = (column + 0.5f - x) * cos + (row + 0.5f - y) * sin;
        float across = (row + 0.5f - y) * cos - (column + 0.5f - x) * sin;
        float cover = cover(along, width) * cover(across, height);
        if (cover > 0) {
          int colour = sample(image, along / width + 0.5f, across / height + 0.5f);
          blend(4 * (row * pixmap.getWidth() + column), colour, tint, cover);
        }
      }
    }
  }

  /** Returns how much of a pixel at an offset from the centre lies inside, to smooth the edges. */
  private static float cover(float offset, float size) {
    return MathUtils.clamp(Math.abs(size) / 2 - Math.abs(offset) + 0.5f, 0, 1);
  }

  /** Mixes the four pixels around a point whose coordinates run from 0 to 1. */
  private static int sample(Image image, float u, float v) {
    float x = MathUtils.clamp(u * image.width() - 0.5f, 0, image.width() - 1);
    float y = MathUtils.clamp(v * image.height() - 0.5f, 0, image.height() - 1);
    int left = (int) x;
    int top = (int) y;
    int right = Math.min(left + 1, image.width() - 1);
    int bottom = Math.min(top + 1, image.height() - 1);
    return mix(
        mix(pixel(image, left, top), pixel(image, right, top), x - left),
        mix(pixel(image, left, bottom), pixel(image, right, bottom), x - left),
        y - top);
  }

  private static int pixel(Image image, int x, int y) {
    Pixmap sheet = image.sheet();
    return sheet.getPixels().getInt(4 * ((image.y() + y) * sheet.getWidth() + image.x() + x));
  }

  private void blend(int offset, int colour, int tint, float cover) {
    float opacity = cover * (colour & 0xff) * (tint & 0xff) / (255f * 255f);
    if (opacity > 0) {
      int tinted = 0;
      for (int shift = 8; shift < 32; shift += 8) {
        tinted |= ((colour >>> shift & 0xff) * (tint >>> shift & 0xff) / 255) << shift;
      }
      int below = pixels.getInt(offset);
      float total = opacity + (1 - opacity) * (below & 0xff) / 255f;
      pixels.putInt(offset, Theme.alpha(mix(below, tinted, opacity / total), total));
    }
  }

  private static int mix(int from, int to, float share) {
    int mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      mixed |=
          Math.round(MathUtils.lerp(from >>> shift & 0xff, to >>> shift & 0xff, share)) << shift;
    }
    return mixed;
  }
}
