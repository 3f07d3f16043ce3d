package dev.hfsm.examples.colony;

import dev.hfsm.chart.Tag;
import dev.hfsm.examples.stage.Canvas;
import dev.hfsm.examples.stage.Shapes;
import java.util.Locale;

/** How a unit with a tag is drawn, whatever its machine. Later ones lie on top. */
enum Look {
  FALLEN("fallen", 0x4d5468ff),
  RESTING("resting", 0x8a97b3ff),
  SEEKING("going for wood", 0x6fbf8fff),
  CHOPPING("chopping", 0xb6ff5cff),
  CARRYING("carrying wood", 0xf0a23cff),
  BUILDING("building", 0xfff3b0ff),
  FLEEING("fleeing", 0xd58cffff),
  ARCHER("archers", 0x5ff0f0ff),
  SOLDIER("soldiers", 0x4f8dffff),
  RAIDER("raiders", 0xff3d4aff);

  @SuppressWarnings("ImmutableEnumChecker") // A tag is a record of a name.
  final Tag tag = new Tag(name().toLowerCase(Locale.ROOT));

  final String label;
  final int colour;

  Look(String label, int colour) {
    this.label = label;
    this.colour = colour;
  }

  void draw(Canvas canvas, float x, float y, float size) {
    switch (this) {
      case SOLDIER -> canvas.image(Shapes.SQUARE, x, y, 1.3f * size, 1.3f * size, colour);
      case ARCHER -> canvas.image(Shapes.ARROW, x, y, 2 * size, 2 * size, 0, -1, colour);
      case RAIDER ->
          canvas.image(Shapes.SQUARE, x, y, 1.3f * size, 1.3f * size, 0.7f, 0.7f, colour);
      case CARRYING -> canvas.image(Shapes.SQUARE, x, y, 1.5f * size, 0.6f * size, colour);
      default -> canvas.disc(x, y, size / 2, colour);
    }
  }
}
