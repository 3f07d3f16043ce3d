package dev.hfsm.bench.town;

import static dev.hfsm.runtime.Parameter.FLOAT;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineBuilder;
import dev.hfsm.StateBuilder;
import dev.hfsm.Vocabulary;
import dev.hfsm.bench.world.Worlds;
import dev.hfsm.chart.State;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Machine;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** A machine of this library for each kind, and one listener. */
@SuppressWarnings("NullAway.Init") // The world comes after its plugin.
final class HfsmMinds implements Minds, Listener {
  /** The index of {@code idle}, which follows the root and {@code calm}. */
  private static final int FIRST_ACTIVITY = 2;

  /** The conditions that can be written in Java or over field variables. */
  enum Conditions {
    JAVA("threatened(%s)", "safe(%s)", "hungry(%s)", "laden(%s)", "fed()"),
    FIELDS("threat < %s", "threat > %s", "hunger > %s", "load >= %s", "hunger <= 0");

    private final String threatened;
    private final String safe;
    private final String hungry;
    private final String laden;
    private final String fed;

    Conditions(String threatened, String safe, String hungry, String laden, String fed) {
      this.threatened = threatened;
      this.safe = safe;
      this.hungry = hungry;
      this.laden = laden;
      this.fed = fed;
    }
  }

  private final Machine[] machines;
  private final HfsmPlugin plugin;
  private final long[] entries = new long[FIRST_ACTIVITY + Activity.values().length];
  private Hfsm hfsm;

  HfsmMinds(List<Kind> kinds, Conditions conditions, UnaryOperator<HfsmPlugin> settings) {
    Vocabulary words = words();
    machines =
        kinds.stream()
            .map(kind -> chart(kind, conditions).bind(words).build())
            .toArray(Machine[]::new);
    plugin = settings.apply(new HfsmPlugin(machines));
  }

  private static MachineBuilder chart(Kind kind, Conditions is) {
    MachineBuilder folk = new MachineBuilder("kind" + kind.number());
    if (is == Conditions.FIELDS) {
      folk.from(folk.floatVar("threat", 0), "Senses.threat");
      folk.from(folk.floatVar("hunger", 0), "Needs.hunger");
      folk.from(folk.floatVar("load", 0), "Pack.load");
    }
    String hungry = is.hungry.formatted(kind.appetite());
    StateBuilder calm = folk.state("calm");
    calm.to("flee").when(is.threatened.formatted(kind.sight()));
    calm.state("idle").to("eat").when(hungry).to("walk").after(kind.rest());
    calm.state("walk").onEnter("pickGoal()").onUpdate("walk(" + kind.speed() + ")");
    calm.state("walk").to("work").when("arrived()");
    calm.state("work").onUpdate("work(" + kind.skill() + ")").onExit("deliver()");
    calm.state("work").to("eat").when(hungry).to("idle").when(is.laden.formatted(kind.capacity()));
    calm.state("eat").onUpdate("eat()").to("idle").when(is.fed);
    folk.state("flee").onEnter("takeFright()").onUpdate("run(" + kind.speed() + ")");
    folk.state("flee").to("calm").when(is.safe.formatted(kind.safety()));
    return folk;
  }

  private static Vocabulary words() {
    Vocabulary words = new Vocabulary().components(Senses.class, Needs.class, Pack.class);
    words
        .on(Life.class)
        .threadSafe()
        .condition(
            "threatened", (life, a) -> life.threatened(a.entity(), a.floatArgument(0)), FLOAT)
        .condition("safe", (life, a) -> life.safe(a.entity(), a.floatArgument(0)), FLOAT)
        .condition("hungry", (life, a) -> life.hungry(a.entity(), a.floatArgument(0)), FLOAT)
        .condition("laden", (life, a) -> life.laden(a.entity(), a.floatArgument(0)), FLOAT)
        .condition("fed", (life, a) -> life.fed(a.entity()))
        .condition("arrived", (life, a) -> life.arrived(a.entity()))
        .action("pickGoal", (life, a) -> life.pickGoal(a.entity()))
        .action("deliver", (life, a) -> life.deliver(a.entity()))
        .action("takeFright", (life, a) -> life.takeFright(a.entity()))
        .action("walk", (life, a) -> life.walk(a.entity(), a.floatArgument(0), a.delta()), FLOAT)
        .action("work", (life, a) -> life.work(a.entity(), a.floatArgument(0), a.delta()), FLOAT)
        .action("run", (life, a) -> life.run(a.entity(), a.floatArgument(0), a.delta()), FLOAT)
        .action("eat", (life, a) -> life.eat(a.entity(), a.delta()));
    return words;
  }

  @Override
  public World world(WorldConfigurationBuilder game) {
    World world = Worlds.of(game.with(plugin));
    hfsm = world.getSystem(Hfsm.class);
    hfsm.addListener(this);
    return world;
  }

  @Override
  public void add(int entity, Kind kind) {
    hfsm.add(entity, machines[kind.number()]);
  }

  @Override
  public void entered(int entity, State state) {
    entries[state.index()]++;
  }

  @Override
  public Activity activity(int entity) {
    return Activity.values()[Objects.requireNonNull(hfsm.state(entity)).index() - FIRST_ACTIVITY];
  }

  @Override
  public long entries(Activity activity) {
    return entries[FIRST_ACTIVITY + activity.ordinal()];
  }
}
