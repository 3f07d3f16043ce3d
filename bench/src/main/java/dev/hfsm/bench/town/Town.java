package dev.hfsm.bench.town;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.bench.town.Charts.Conditions;
import dev.hfsm.bench.world.Hash;
import dev.hfsm.bench.world.Simulation;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** People of twelve kinds who rest, walk, work, eat and flee, as one contender runs them. */
public final class Town implements Simulation {
  private static final int GENERATIONS = 8;
  private static final int FRAMES_OF_A_WAVE = 20;

  /** All that the contenders must agree on about one entity. */
  record Person(
      Activity activity, float x, float y, float hunger, float load, float delivered, int scares) {}

  private final Life life = new Life();
  private final IntArrayList people = new IntArrayList();
  private final int agents;
  private final List<Kind> kinds;
  private final Dangers dangers;
  private final Minds minds;
  private final World world;
  private int births;
  private boolean panicked;

  /** Makes an empty town for a method of {@code TownBenchmark}, with room for some agents. */
  public Town(String contender, int agents) {
    this(contender, agents, 12);
  }

  /** Makes one with another number of kinds, which for this library are machines. */
  public Town(String contender, int agents, int kindCount) {
    this.agents = agents;
    kinds = Kind.first(kindCount);
    dangers = new Dangers(agents);
    minds =
        switch (contender) {
          case "handWritten" -> new SwitchMinds(life);
          case "gdxAi" -> new GdxAiMinds(life);
          case "hfsm" -> new HfsmMinds(kinds, Charts.withWords(Conditions.JAVA), plugin -> plugin);
          case "hfsmPlain" ->
              new HfsmMinds(
                  kinds, Charts.withWords(Conditions.JAVA), plugin -> plugin.generateCode(false));
          case "hfsmMeasures" ->
              new HfsmMinds(kinds, Charts.withWords(Conditions.MEASURES), plugin -> plugin);
          case "hfsmLambdas" ->
              new HfsmMinds(kinds, kind -> Charts.withLambdas(kind, life), plugin -> plugin);
          case "hfsmFields" ->
              new HfsmMinds(kinds, Charts.withWords(Conditions.FIELDS), plugin -> plugin);
          case "hfsmThreads" ->
              new HfsmMinds(
                  kinds, Charts.withWords(Conditions.FIELDS), plugin -> plugin.threads(2));
          default -> throw new IllegalArgumentException("The town has no contender " + contender);
        };
    world = minds.world(new WorldConfigurationBuilder().with(life, dangers));
  }

  /** Fills the town. Its people start in the coming frame. */
  public Town populate() {
    while (people.size() < agents) {
      bear();
    }
    return this;
  }

  private void bear() {
    int entity = world.create();
    int seed = Hash.mix(++births);
    life.furnish(entity, seed);
    minds.add(entity, kinds.get((seed >>> 8) % kinds.size()));
    people.add(entity);
  }

  /**
   * Replaces the people three times over. Deaths and births come in waves, so that ids are reused
   * in another order than they were made in.
   */
  public Town age() {
    Random random = new Random(0);
    int eachFrame = agents / 50;
    frame(); // Nobody dies before having started.
    for (int generation = 0; generation < GENERATIONS; generation++) {
      IntArrays.shuffle(people.elements(), 0, people.size(), random);
      wave(eachFrame, () -> world.delete(people.popInt()));
      wave(eachFrame, this::bear);
    }
    return this;
  }

  private void wave(int eachFrame, Runnable change) {
    for (int frame = 0; frame < FRAMES_OF_A_WAVE; frame++) {
      for (int i = 0; i < eachFrame; i++) {
        change.run();
      }
      frame();
    }
  }

  /** Has everyone flee in the coming frame, or, if the last call did that, calm down. */
  public void panic() {
    dangers.setEnabled(false);
    panicked = !panicked;
    for (int i = 0; i < people.size(); i++) {
      life.senses.get(people.getInt(i)).threat = panicked ? 0 : Dangers.FAR;
    }
  }

  @Override
  public void frame() {
    world.process();
  }

  /** Returns the world. */
  public World world() {
    return world;
  }

  List<Person> people() {
    return people.intStream().mapToObj(this::person).toList();
  }

  private Person person(int entity) {
    Position position = life.positions.get(entity);
    Pack pack = life.packs.get(entity);
    return new Person(
        minds.activity(entity),
        position.x,
        position.y,
        life.needs.get(entity).hunger,
        pack.load,
        pack.delivered,
        life.senses.get(entity).scares);
  }

  List<Long> entries() {
    return Arrays.stream(Activity.values()).map(minds::entries).toList();
  }
}
