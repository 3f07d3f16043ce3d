package dev.hfsm.examples.platformer;

import com.badlogic.gdx.Input.Keys;
import dev.hfsm.examples.stage.Game;
import java.util.List;

/**
 * Key presses by frame. Each line of its text has a key, and the frames of its press and release.
 */
final class Recording {
  private record Press(int key, long down, long up) {}

  private final List<Press> presses;

  Recording(String text) {
    presses =
        text.lines()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .map(line -> line.split(" ", 3))
            .map(
                words ->
                    new Press(
                        Keys.valueOf(words[0]), Long.parseLong(words[1]), Long.parseLong(words[2])))
            .toList();
  }

  void play(long frame, Game game) {
    for (Press press : presses) {
      if (frame == press.down || frame == press.up) {
        game.key(press.key, frame == press.down);
      }
    }
  }
}
