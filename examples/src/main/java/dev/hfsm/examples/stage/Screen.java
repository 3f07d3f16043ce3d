package dev.hfsm.examples.stage;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import java.util.IdentityHashMap;

/** A canvas on the graphics card. */
final class Screen implements Canvas {
  private final SpriteBatch batch = new SpriteBatch(8000);
  private final IdentityHashMap<Pixmap, Texture> textures = new IdentityHashMap<>();
  private final float[] vertices = new float[20];
  private final Color colour = new Color();

  void draw(Game game, FitViewport viewport) {
    ScreenUtils.clear(colour.set(Theme.NIGHT));
    viewport.apply();
    batch.setProjectionMatrix(viewport.getCamera().combined);
    batch.begin();
    game.draw(this);
    batch.end();
  }

  @Override
  public void image(
      Image image, float x, float y, float width, float height, float cos, float sin, int tint) {
    Texture texture = textures.computeIfAbsent(image.sheet(), Screen::upload);
    float packed = colour.set(tint).toFloatBits();
    for (int corner = 0, at = 0; corner < 4; corner++) {
      int right = corner / 2;
      int down = corner == 1 || corner == 2 ? 1 : 0;
      float along = (right - 0.5f) * width;
      float across = (down - 0.5f) * height;
      vertices[at++] = x + along * cos - across * sin;
      vertices[at++] = y + along * sin + across * cos;
      vertices[at++] = packed;
      vertices[at++] = (float) (image.x() + right * image.width()) / texture.getWidth();
      vertices[at++] = (float) (image.y() + down * image.height()) / texture.getHeight();
    }
    batch.draw(texture, vertices, 0, vertices.length);
  }

  void dispose() {
    batch.dispose();
    textures.values().forEach(Texture::dispose);
  }

  private static Texture upload(Pixmap sheet) {
    Texture texture = new Texture(sheet);
    texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
    return texture;
  }
}
