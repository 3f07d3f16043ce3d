package dev.hfsm.examples.crowd;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Variable;
import dev.hfsm.examples.stage.Canvas;
import dev.hfsm.examples.stage.Game;
import dev.hfsm.examples.stage.Theme;
import dev.hfsm.runtime.Hfsm;
import java.util.List;
import java.util.Locale;

/** Draws the legend with its live counts, and what the selected guard's machine holds. */
final class Panel {
  private static final int LEFT = FieldView.WIDTH + 20;
  private static final int RIGHT = Game.WIDTH - 20;
  private static final int LINE = 19;
  private static final int LEGEND_LINES = 18;
  private static final int DETAIL_LINES = 7;

  int selected = EntityVar.NONE;

  private final Hfsm hfsm;
  private final Census census;
  private final Stopwatch stopwatch;
  private final SenseSystem senses;
  private final int guards;

  Panel(Hfsm hfsm, Census census, Stopwatch stopwatch, SenseSystem senses, int guards) {
    this.hfsm = hfsm;
    this.census = census;
    this.stopwatch = stopwatch;
    this.senses = senses;
    this.guards = guards;
  }

  void draw(Canvas canvas) {
    canvas.rect(FieldView.WIDTH, 0, Game.WIDTH - FieldView.WIDTH, Game.HEIGHT, Theme.PANEL);
    row(canvas, 16, "Guards", number(guards));
    row(
        canvas,
        16 + LINE,
        "Machines, per frame",
        String.format(Locale.ROOT, "%.2f ms", stopwatch.millis()));
    row(canvas, 16 + 2 * LINE, "Level of detail", senses.levelOfDetail ? "on" : "off");
    rule(canvas, 86);
    List<State> states = census.machine().states();
    for (int i = 1; i < states.size() && i <= LEGEND_LINES; i++) {
      drawCount(canvas, states.get(i), 78 + i * 20);
    }
    if (states.size() > LEGEND_LINES + 1) {
      canvas.text("and " + (states.size() - LEGEND_LINES - 1) + " more", LEFT, 456, Theme.MUTED);
    }
    rule(canvas, 478);
    drawSelected(canvas, 490);
    rule(canvas, 636);
    hint(canvas, 647, "Mouse", "lead the intruder");
    hint(canvas, 647 + LINE, "Space", "shout");
    hint(canvas, 647 + 2 * LINE, "L, P", "level of detail, pause");
  }

  private void drawCount(Canvas canvas, State state, int top) {
    int left = LEFT;
    for (State above = state.parent();
        above != null && above.parent() != null;
        above = above.parent()) {
      left += 12;
    }
    int count = hfsm.count(state);
    boolean leaf = state.children().isEmpty();
    if (leaf) {
      int colour = Census.colour(state);
      // The square root keeps the few that fight visible beside the many that patrol.
      float share = (float) Math.sqrt((double) count / guards);
      canvas.rect(LEFT + 136, top + 6, 64, 6, Theme.RULE);
      canvas.rect(LEFT + 136, top + 6, Math.round(64 * share), 6, colour);
      canvas.disc(left + 5, top + 9, 4.5f, colour);
    }
    canvas.text(state.name(), leaf ? left + 15 : left, top, leaf ? Theme.TEXT : Theme.MUTED);
    canvas.textRight(number(count), RIGHT, top, leaf ? Theme.TEXT : Theme.MUTED);
  }

  private void drawSelected(Canvas canvas, int top) {
    if (selected == EntityVar.NONE) {
      canvas.text("Click a guard to see its state", LEFT, top, Theme.MUTED);
      canvas.text("and its variables.", LEFT, top + LINE, Theme.MUTED);
      return;
    }
    int interval = hfsm.interval(selected);
    canvas.text("Guard " + selected, LEFT, top, Theme.TEXT);
    canvas.textRight(
        interval == 1 ? "every frame" : "every " + interval + " frames", RIGHT, top, Theme.MUTED);
    canvas.text(hfsm.path(selected), LEFT, top + LINE, 0xfff08aff);
    List<Variable> variables = census.machine().variables();
    for (int i = 0; i < variables.size() && i + 2 < DETAIL_LINES; i++) {
      Object value = hfsm.valueOf(selected, variables.get(i));
      String text =
          value instanceof Float number
              ? String.format(Locale.ROOT, "%.1f", number)
              : String.valueOf(value);
      row(canvas, top + (i + 2) * LINE + 4, variables.get(i).name(), text);
    }
  }

  private static void row(Canvas canvas, int top, String name, String value) {
    canvas.text(name, LEFT, top, Theme.MUTED);
    canvas.textRight(value, RIGHT, top, Theme.TEXT);
  }

  private static void hint(Canvas canvas, int top, String keys, String effect) {
    canvas.text(keys, LEFT, top, Theme.TEXT);
    canvas.text(effect, LEFT + 64, top, Theme.MUTED);
  }

  private static void rule(Canvas canvas, int y) {
    canvas.rect(LEFT, y, RIGHT - LEFT, 1, Theme.RULE);
  }

  private static String number(int value) {
    return String.format(Locale.ROOT, "%,d", value);
  }
}
