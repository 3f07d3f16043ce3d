package dev.hfsm.bench.forest;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import dev.hfsm.bench.world.Hash;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The game, which is the same for every crew. It gives orders and warnings to a share of the
 * woodcutters in each frame, and answers each search for a path a few frames later.
 */
@SuppressWarnings("NullAway.Init") // Artemis injects the mapper.
final class Work extends BaseSystem {
  private static final int STRIDE = 30;
  private static final int SEARCH_FRAMES = 3;
  private static final float SPEED = 3;
  private static final float REACH = 0.5f;

  private record Searches(IntArrayList entities, LongArrayList tickets) {}

  final Crew crew;
  ComponentMapper<Cutter> cutters;
  int frame;
  private final int agents;
  private final Searches[] searches =
      Stream.generate(() -> new Searches(new IntArrayList(), new LongArrayList()))
          .limit(SEARCH_FRAMES)
          .toArray(Searches[]::new);

  Work(int agents, Function<Work, Crew> crewFor) {
    this.agents = agents;
    crew = crewFor.apply(this);
  }

  @Override
  protected void processSystem() {
    frame++;
    Searches due = searches[frame % SEARCH_FRAMES];
    for (int i = 0; i < due.entities.size(); i++) {
      int entity = due.entities.getInt(i);
      crew.answer(entity, due.tickets.getLong(i), cutters.get(entity).seed >>> 28 != 0);
    }
    due.entities.clear();
    due.tickets.clear();
    for (int entity = frame % STRIDE; entity < agents; entity += STRIDE) {
      visit(entity, cutters.get(entity));
    }
  }

  private void visit(int entity, Cutter cutter) {
    boolean danger = ((cutter.phase + frame) & 2047) < 150;
    if (danger != cutter.inDanger) {
      cutter.inDanger = danger;
      crew.setDanger(entity, danger);
    }
    if (!cutter.hasOrder) {
      cutter.hasOrder = true;
      crew.order(entity);
    }
  }

  void findPath(int entity, long ticket) {
    Cutter cutter = cutters.get(entity);
    cutter.seed = Hash.mix(cutter.seed + 1);
    // Never within reach, so that every walk has a first step.
    cutter.treeX = cutter.x + (cutter.seed & 31) - 15.5f;
    cutter.treeY = cutter.y + (cutter.seed >>> 5 & 31) - 15.5f;
    Searches open = searches[frame % SEARCH_FRAMES];
    open.entities.add(entity);
    open.tickets.add(ticket);
  }

  boolean arrived(int entity) {
    Cutter cutter = cutters.get(entity);
    float dx = cutter.treeX - cutter.x;
    float dy = cutter.treeY - cutter.y;
    return dx * dx + dy * dy < REACH * REACH;
  }

  void steer(int entity, float delta) {
    Cutter cutter = cutters.get(entity);
    float dx = cutter.treeX - cutter.x;
    float dy = cutter.treeY - cutter.y;
    float step = SPEED * delta / (float) Math.sqrt(dx * dx + dy * dy);
    cutter.x += dx * step;
    cutter.y += dy * step;
  }

  void takeWood(int entity) {
    Cutter cutter = cutters.get(entity);
    cutter.wood++;
    cutter.hasOrder = false;
  }

  void complain(int entity) {
    Cutter cutter = cutters.get(entity);
    cutter.complaints++;
    cutter.hasOrder = false;
  }
}
