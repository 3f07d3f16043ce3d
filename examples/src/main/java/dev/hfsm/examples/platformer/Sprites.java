package dev.hfsm.examples.platformer;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.badlogic.gdx.graphics.g2d.Animation;
import com.badlogic.gdx.graphics.g2d.Animation.PlayMode;
import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.examples.stage.Canvas;
import dev.hfsm.examples.stage.Image;
import dev.hfsm.examples.stage.Picture;
import dev.hfsm.examples.stage.Theme;
import dev.hfsm.runtime.Animator;
import java.util.Map;

/** Plays the states' animations on libGDX's. The files use neither blend, speed nor direction. */
@SuppressWarnings("NullAway.Init") // Artemis injects the fields.
final class Sprites extends BaseSystem implements Animator {
  private static final int FRAMES = 10;

  /** Draws the frame at a progress from 0 up to 1. */
  private interface Drawing {
    void draw(Canvas canvas, float progress);
  }

  private static final Map<String, Animation<Image>> CLIPS =
      Map.ofEntries(
          clip("idle", 1.2f, PlayMode.LOOP, HeroArt::idle),
          clip("run", 0.45f, PlayMode.LOOP, HeroArt::run),
          clip("rise", 0.3f, PlayMode.NORMAL, HeroArt::rise),
          clip("fall", 0.3f, PlayMode.NORMAL, HeroArt::fall),
          clip("slash", 0.3f, PlayMode.NORMAL, (canvas, t) -> HeroArt.swing(canvas, t, -110, 25)),
          clip("backhand", 0.3f, PlayMode.NORMAL, (canvas, t) -> HeroArt.swing(canvas, t, 30, -95)),
          clip(
              "finisher",
              0.45f,
              PlayMode.NORMAL,
              (canvas, t) -> HeroArt.swing(canvas, t, -220, 30)),
          clip("stunned", 0.5f, PlayMode.LOOP, HeroArt::stunned),
          clip("crawl", 0.6f, PlayMode.LOOP, SlimeArt::crawl),
          clip("flinch", 0.4f, PlayMode.NORMAL, SlimeArt::flinch),
          clip("burst", 0.4f, PlayMode.NORMAL, SlimeArt::burst));

  private ComponentMapper<Body> bodies;

  @Override
  public void play(int entity, AnimationSettings animation) {
    Body body = bodies.get(entity);
    body.animation = animation.name();
    body.animationTime = 0;
  }

  @Override
  public boolean isPlaying(int entity, AnimationSettings animation) {
    Body body = bodies.get(entity);
    Animation<Image> clip = CLIPS.get(body.animation);
    return clip != null
        && body.animation.equals(animation.name())
        && (clip.getPlayMode() == PlayMode.LOOP || !clip.isAnimationFinished(body.animationTime));
  }

  /** Draws an actor's current frame, whose centre is at its feet. */
  static void draw(Canvas canvas, Body body) {
    Animation<Image> clip = CLIPS.get(body.animation);
    if (clip != null) {
      Image frame = clip.getKeyFrame(body.animationTime);
      canvas.image(
          frame,
          Math.round(body.x),
          Math.round(body.y),
          frame.width() * body.facing,
          frame.height(),
          Theme.WHITE);
    }
  }

  private static Map.Entry<String, Animation<Image>> clip(
      String name, float seconds, PlayMode mode, Drawing drawing) {
    Image[] frames = new Image[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
      Picture picture = new Picture(220, 220);
      // The art is drawn around (0, 0), which is moved to the middle of the frame.
      drawing.draw(
          (image, x, y, width, height, cos, sin, tint) ->
              picture.image(image, x + 110, y + 110, width, height, cos, sin, tint),
          (float) i / FRAMES);
      frames[i] = picture.toImage();
    }
    Animation<Image> clip = new Animation<>(seconds / FRAMES, frames);
    clip.setPlayMode(mode);
    return Map.entry(name, clip);
  }

  @Override
  protected void processSystem() {}
}
