package dev.hfsm.bench.town;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import dev.hfsm.bench.world.Hash;

/** The game's conditions and hooks, which every contender calls. Each touches one entity's data. */
@SuppressWarnings("NullAway.Init") // Artemis injects the mappers.
final class Life extends BaseSystem {
  private static final float REACH = 0.5f;
  private static final float MEAL_PER_SECOND = 6;

  ComponentMapper<Position> positions;
  ComponentMapper<Goal> goals;
  ComponentMapper<Needs> needs;
  ComponentMapper<Pack> packs;
  ComponentMapper<Senses> senses;

  @Override
  protected void initialize() {
    setEnabled(false);
  }

  @Override
  protected void processSystem() {}

  void furnish(int entity, int seed) {
    Position position = positions.create(entity);
    position.x = seed & 1023;
    position.y = seed >>> 10 & 1023;
    goals.create(entity).seed = seed;
    needs.create(entity).hunger = seed >>> 20 & 15;
    packs.create(entity);
    Senses sensed = senses.create(entity);
    sensed.threat = Dangers.FAR;
    sensed.phase = Hash.mix(seed);
  }

  boolean threatened(int entity, float sight) {
    return senses.get(entity).threat < sight;
  }

  boolean safe(int entity, float distance) {
    return senses.get(entity).threat > distance;
  }

  boolean hungry(int entity, float appetite) {
    return needs.get(entity).hunger > appetite;
  }

  boolean fed(int entity) {
    return needs.get(entity).hunger <= 0;
  }

  boolean laden(int entity, float capacity) {
    return packs.get(entity).load >= capacity;
  }

  boolean arrived(int entity) {
    Position position = positions.get(entity);
    Goal goal = goals.get(entity);
    float dx = goal.x - position.x;
    float dy = goal.y - position.y;
    return dx * dx + dy * dy < REACH * REACH;
  }

  void pickGoal(int entity) {
    Position position = positions.get(entity);
    Goal goal = goals.get(entity);
    goal.seed = Hash.mix(goal.seed + 1);
    // Never where the entity stands, so that a step has a direction.
    goal.x = position.x + (goal.seed & 31) - 15.5f;
    goal.y = position.y + (goal.seed >>> 5 & 31) - 15.5f;
  }

  void walk(int entity, float speed, float delta) {
    Position position = positions.get(entity);
    Goal goal = goals.get(entity);
    float dx = goal.x - position.x;
    float dy = goal.y - position.y;
    float step = speed * delta / (float) Math.sqrt(dx * dx + dy * dy);
    position.x += dx * step;
    position.y += dy * step;
  }

  void work(int entity, float skill, float delta) {
    packs.get(entity).load += skill * delta;
    needs.get(entity).hunger += 2 * delta;
  }

  void deliver(int entity) {
    Pack pack = packs.get(entity);
    pack.delivered += pack.load;
    pack.load = 0;
  }

  void eat(int entity, float delta) {
    needs.get(entity).hunger -= MEAL_PER_SECOND * delta;
  }

  void takeFright(int entity) {
    senses.get(entity).scares++;
  }

  void run(int entity, float speed, float delta) {
    positions.get(entity).x -= 2 * speed * delta;
  }
}
