package dev.hfsm.examples.colony;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.IntArray;
import dev.hfsm.examples.stage.Resources;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;

/** The tiles of {@code map.txt}. They never change, so any thread may search them. */
final class Land {
  private static final List<String> ROWS = Resources.text(Land.class, "map.txt").lines().toList();
  private static final String TILES = String.join("", ROWS);
  private static final int WIDTH = ROWS.get(0).length();
  private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

  static final List<Vector2> WATER = all('~');
  static final List<Vector2> BRIDGES = all('=');
  static final List<Vector2> TREES = all('T');
  static final List<Vector2> SITES = all('S');
  static final Vector2 HALL = all('H').get(0);

  /** Where the raiders come from, and where the army meets those of each camp. */
  static final List<Vector2> CAMPS = all('C'), POSTS = all('P');

  private Land() {}

  static boolean isDry(float x, float y) {
    return x >= 0 && x < WIDTH && y >= 0 && y < ROWS.size() && TILES.charAt(tile(x, y)) != '~';
  }

  /** Returns the corners of a dry way, by a breadth-first search, or throws if there is none. */
  static Vector2[] findPath(Vector2 from, Vector2 goal) {
    int[] next = new int[TILES.length()];
    Arrays.fill(next, -1);
    int start = tile(from.x, from.y);
    int end = tile(goal.x, goal.y);
    IntArray open = new IntArray(TILES.length());
    if (isDry(goal.x, goal.y)) {
      next[end] = end;
      open.add(end);
    }
    for (int i = 0; i < open.size && next[start] < 0; i++) {
      for (int[] step : STEPS) {
        int x = open.get(i) % WIDTH + step[0];
        int y = open.get(i) / WIDTH + step[1];
        boolean isStart = x == (int) from.x && y == (int) from.y;
        if ((isDry(x, y) || isStart) && next[tile(x, y)] < 0) {
          next[tile(x, y)] = open.get(i);
          open.add(tile(x, y));
        }
      }
    }
    if (next[start] < 0) {
      throw new NoSuchElementException("No way leads to " + goal);
    }
    List<Vector2> corners = new ArrayList<>();
    Vector2 corner = from;
    for (int tile = start; tile != end && !isClear(corner, goal); tile = next[tile]) {
      if (!isClear(corner, lane(next[tile], goal))) {
        corner = lane(tile, goal);
        corners.add(corner);
      }
    }
    corners.add(goal);
    return corners.toArray(Vector2[]::new);
  }

  /** Returns the point that lies in a tile as the goal does in its own, which spreads a crowd. */
  private static Vector2 lane(int tile, Vector2 goal) {
    return corner(tile).add(goal.x % 1, goal.y % 1);
  }

  private static boolean isClear(Vector2 from, Vector2 to) {
    float step = 0.5f / from.dst(to);
    for (float share = step; share < 1; share += step) {
      if (!isDry(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)) {
        return false;
      }
    }
    return true;
  }

  private static int tile(float x, float y) {
    return ((int) y) * WIDTH + (int) x;
  }

  private static Vector2 corner(int tile) {
    int row = tile / WIDTH;
    return new Vector2(tile % WIDTH, row);
  }

  private static List<Vector2> all(char kind) {
    return IntStream.range(0, TILES.length())
        .filter(tile -> TILES.charAt(tile) == kind)
        .mapToObj(tile -> corner(tile).add(0.5f, 0.5f))
        .toList();
  }
}
