package dev.hfsm.examples.colony;

import com.artemis.ComponentMapper;
import com.artemis.World;
import com.badlogic.gdx.math.Vector2;
import dev.hfsm.chart.Tag;
import dev.hfsm.examples.stage.Canvas;
import dev.hfsm.examples.stage.Game;
import dev.hfsm.examples.stage.Shapes;
import dev.hfsm.examples.stage.Theme;
import dev.hfsm.runtime.Hfsm;
import java.util.List;
import java.util.Locale;

/** Draws the land, the units by their tags, and the legend. */
final class View {
  /** Pixels to the tile. */
  static final float SCALE = 16;

  static final int WIDTH = 976;
  private static final int LEFT = WIDTH + 24;
  private static final int RIGHT = Game.WIDTH - 24;
  private static final Tag STRIKING = new Tag("striking");

  private final Hfsm hfsm;
  private final Match match;
  private final ComponentMapper<Unit> units;

  View(World world) {
    hfsm = world.getSystem(Hfsm.class);
    match = world.getSystem(Match.class);
    units = world.getMapper(Unit.class);
  }

  void draw(Canvas canvas, String status, String notice) {
    drawLand(canvas);
    for (Look look : Look.values()) {
      hfsm.forEach(
          look.tag,
          entity -> {
            Vector2 at = units.get(entity).at;
            look.draw(canvas, at.x * SCALE, at.y * SCALE, 3.8f);
          });
    }
    hfsm.forEach(STRIKING, entity -> drawBlow(canvas, units.get(entity)));
    Vector2 flag = match.realm().flag.cpy().scl(SCALE);
    canvas.rect(flag.x - 1, flag.y - 26, 2, 26, Theme.WHITE);
    canvas.rect(flag.x + 1, flag.y - 26, 15, 10, Theme.WHITE);
    drawLegend(canvas, status);
    if (!notice.isEmpty()) {
      canvas.rect(0, 0, WIDTH, 34, Theme.PANEL);
      canvas.text(notice, 14, 8, Theme.TEXT);
    }
  }

  private void drawLand(Canvas canvas) {
    canvas.rect(0, 0, WIDTH, Game.HEIGHT, 0x101d18ff);
    for (Vector2 camp : Land.CAMPS) {
      canvas.glow(camp.x * SCALE, camp.y * SCALE, 60, 0xa0202aa0);
    }
    drawTiles(canvas, Land.WATER, 0x143052ff);
    drawTiles(canvas, Land.BRIDGES, 0x3a3026ff);
    for (Vector2 tree : Land.TREES) {
      canvas.image(Shapes.ARROW, tree.x * SCALE, tree.y * SCALE - 3, 26, 22, 0, -1, 0x1f6b3cff);
    }
    drawHouse(canvas, Land.HALL, 46, 1);
    for (int site = 0; site < Land.SITES.size(); site++) {
      float done = Math.min(1, match.realm().built[site] / (float) Realm.HOUSE);
      drawHouse(canvas, Land.SITES.get(site), 26, done);
    }
  }

  private static void drawTiles(Canvas canvas, List<Vector2> tiles, int colour) {
    for (Vector2 tile : tiles) {
      canvas.image(Shapes.SQUARE, tile.x * SCALE, tile.y * SCALE, SCALE, SCALE, colour);
    }
  }

  /** The walls rise with the work, and the roof comes last. */
  private static void drawHouse(Canvas canvas, Vector2 at, float size, float done) {
    float x = at.x * SCALE;
    float ground = at.y * SCALE + size / 2;
    float wall = 0.7f * size;
    if (done == 1) {
      canvas.image(
          Shapes.SQUARE, x, ground - wall, 0.8f * size, 0.8f * size, 0.7f, 0.7f, 0xb5533cff);
    }
    canvas.rect(x - size / 2, ground - wall, size, wall, 0x39382fff);
    canvas.rect(x - size / 2, ground - wall * done, size, wall * done, 0xcdb88fff);
    canvas.rect(x - size / 8, ground - wall / 2, size / 4, wall / 2, 0x39382fff);
  }

  private static void drawBlow(Canvas canvas, Unit unit) {
    Vector2 from = unit.at;
    Vector2 to = unit.enemy;
    canvas.line(from.x * SCALE, from.y * SCALE, to.x * SCALE, to.y * SCALE, 1, 0xffffff90);
  }

  private void drawLegend(Canvas canvas, String status) {
    canvas.rect(WIDTH, 0, Game.WIDTH - WIDTH, Game.HEIGHT, Theme.PANEL);
    canvas.text(status, LEFT, 22, Theme.TEXT);
    int houses = Land.SITES.size();
    row(canvas, LEFT, 46, "Houses", houses - match.realm().unbuilt + " of " + houses);
    canvas.rect(LEFT, 82, RIGHT - LEFT, 1, Theme.RULE);
    for (Look look : Look.values()) {
      int top = 100 + 30 * Math.floorMod(look.ordinal() - 1, Look.values().length);
      look.draw(canvas, LEFT + 8, top + 9, 11);
      row(
          canvas,
          LEFT + 30,
          top,
          look.label,
          String.format(Locale.ROOT, "%,d", hfsm.count(look.tag)));
    }
    canvas.rect(LEFT, 618, RIGHT - LEFT, 1, Theme.RULE);
    row(canvas, LEFT, 632, "Send the army", "Click");
    row(canvas, LEFT, 654, "Call the workers home", "B");
    row(canvas, LEFT, 676, "Save, load", "S, L");
  }

  private static void row(Canvas canvas, int left, int top, String name, String value) {
    canvas.text(name, left, top, Theme.MUTED);
    canvas.textRight(value, RIGHT, top, Theme.TEXT);
  }
}
