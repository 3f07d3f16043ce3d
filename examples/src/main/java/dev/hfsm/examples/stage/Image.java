package dev.hfsm.examples.stage;

import com.badlogic.gdx.graphics.Pixmap;

/** A part of a pixmap in the format RGBA8888. */
public record Image(Pixmap sheet, int x, int y, int width, int height) {
  /** Takes a whole pixmap. */
  public Image(Pixmap sheet) {
    this(sheet, 0, 0, sheet.getWidth(), sheet.getHeight());
  }
}
