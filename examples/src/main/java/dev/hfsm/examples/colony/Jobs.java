package dev.hfsm.examples.colony;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.badlogic.gdx.math.Vector2;
import dev.hfsm.runtime.Agent;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** What the units' machines call. */
@SuppressWarnings("NullAway.Init") // Artemis injects the fields.
final class Jobs extends BaseSystem {
  /** Where a unit can be sent. */
  enum Place {
    TREE,
    SITE,
    HALL,
    FLAG
  }

  private final ExecutorService searcher = Executors.newSingleThreadExecutor();
  private ComponentMapper<Unit> units;
  private Senses senses;
  private Match match;

  /** Waits for the last frame's searches, so that the game is the same on any computer. */
  @Override
  protected void processSystem() {
    CompletableFuture.runAsync(() -> {}, searcher).join();
  }

  @Override
  protected void dispose() {
    searcher.shutdownNow();
  }

  void aim(Agent agent, Place place) {
    Unit unit = units.get(agent.entity());
    switch (place) {
      case TREE -> {
        Vector2 tree = Land.TREES.get((int) agent.random(0, Land.TREES.size()));
        scatter(agent, unit.goal, tree, 0.3f, 0.45f);
      }
      case SITE -> {
        unit.site = pickSite(agent);
        scatter(agent, unit.goal, Land.SITES.get(unit.site), 1.3f, 2.2f);
      }
      case HALL -> scatter(agent, unit.goal, Land.HALL, 2, 5);
      case FLAG -> scatter(agent, unit.goal, match.realm().flag, 0.5f, 3.5f);
    }
  }

  CompletableFuture<Vector2[]> findPath(Agent agent) {
    Unit unit = units.get(agent.entity());
    Vector2 from = unit.at.cpy();
    Vector2 goal = unit.goal.cpy();
    return CompletableFuture.supplyAsync(() -> Land.findPath(from, goal), searcher);
  }

  void setRoute(Agent agent, Vector2[] route) {
    Unit unit = units.get(agent.entity());
    unit.route = route;
    unit.passed = 0;
  }

  boolean arrived(Agent agent) {
    Unit unit = units.get(agent.entity());
    return unit.passed == unit.route.length;
  }

  void follow(Agent agent) {
    Unit unit = units.get(agent.entity());
    if (unit.passed < unit.route.length) {
      Vector2 corner = unit.route[unit.passed];
      float share = agent.floatArgument(0) * agent.delta() / unit.at.dst(corner);
      unit.at.lerp(corner, Math.min(share, 1));
      unit.passed += share >= 1 ? 1 : 0;
    }
  }

  /** Heads for the enemy, or away at a negative speed, and slides along the water. */
  void approach(Agent agent) {
    Unit unit = units.get(agent.entity());
    float share = agent.floatArgument(0) * agent.delta() / Math.max(unit.at.dst(unit.enemy), 0.1f);
    float x = unit.at.x + (unit.enemy.x - unit.at.x) * share;
    float y = unit.at.y + (unit.enemy.y - unit.at.y) * share;
    unit.at.x = Land.isDry(x, unit.at.y) ? x : unit.at.x;
    unit.at.y = Land.isDry(unit.at.x, y) ? y : unit.at.y;
  }

  void strike(Agent agent) {
    Unit unit = units.get(agent.entity());
    Unit enemy = senses.nearestEnemy(unit);
    if (enemy != null && unit.at.dst(enemy.at) < agent.floatArgument(1) + 1) {
      enemy.hp -= agent.intArgument(0);
    }
  }

  /** Returns one of a few unfinished houses, so that they rise in turn. */
  private int pickSite(Agent agent) {
    int[] built = match.realm().built;
    int site = (int) agent.random(0, 4);
    for (int tries = 0; tries < built.length && built[site] >= Realm.HOUSE; tries++) {
      site = (site + 3) % built.length;
    }
    return site;
  }

  /** Sets a point to somewhere in a ring. */
  static void scatter(Agent agent, Vector2 point, Vector2 centre, float inner, float outer) {
    point.set(agent.random(inner, outer), 0).rotateDeg(agent.random(0, 360)).add(centre);
  }
}
