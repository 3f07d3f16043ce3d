package dev.hfsm.bench.town;

import static dev.hfsm.runtime.Parameter.FLOAT;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineBuilder;
import dev.hfsm.StateBuilder;
import dev.hfsm.bench.world.Worlds;
import dev.hfsm.chart.State;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Machine;
import java.util.List;
import java.util.Objects;

/** A machine of this library for each kind, and one listener. */
@SuppressWarnings("NullAway.Init") // The world comes after its plugin.
final class HfsmMinds implements Minds, Listener {
  /** The index of {@code idle}, which follows the root and {@code calm}. */
  private static final int FIRST_ACTIVITY = 2;

  private final Machine[] machines;
  private final long[] entries = new long[FIRST_ACTIVITY + Activity.values().length];
  private Hfsm hfsm;

  HfsmMinds(Life life, List<Kind> kinds) {
    machines = kinds.stream().map(kind -> bind(chart(kind), life)).toArray(Machine[]::new);
  }

  private static MachineBuilder chart(Kind kind) {
    MachineBuilder folk = new MachineBuilder("kind" + kind.number());
    String hungry = call("hungry", kind.appetite());
    StateBuilder calm = folk.state("calm");
    calm.to("flee").when(call("threatened", kind.sight()));
    calm.state("idle").to("eat").when(hungry).to("walk").after(kind.rest());
    calm.state("walk").onEnter("pickGoal()").onUpdate(call("walk", kind.speed()));
    calm.state("walk").to("work").when("arrived()");
    calm.state("work").onUpdate(call("work", kind.skill())).onExit("deliver()");
    calm.state("work").to("eat").when(hungry).to("idle").when(call("laden", kind.capacity()));
    calm.state("eat").onUpdate("eat()").to("idle").when("fed()");
    folk.state("flee").onEnter("takeFright()").onUpdate(call("run", kind.speed()));
    folk.state("flee").to("calm").when(call("safe", kind.safety()));
    return folk;
  }

  private static String call(String name, float argument) {
    return name + "(" + argument + ")";
  }

  private static Machine bind(MachineBuilder folk, Life life) {
    return folk.condition("threatened", a -> life.threatened(a.entity(), a.floatArgument(0)), FLOAT)
        .condition("safe", a -> life.safe(a.entity(), a.floatArgument(0)), FLOAT)
        .condition("hungry", a -> life.hungry(a.entity(), a.floatArgument(0)), FLOAT)
        .condition("laden", a -> life.laden(a.entity(), a.floatArgument(0)), FLOAT)
        .condition("fed", a -> life.fed(a.entity()))
        .condition("arrived", a -> life.arrived(a.entity()))
        .action("pickGoal", a -> life.pickGoal(a.entity()))
        .action("deliver", a -> life.deliver(a.entity()))
        .action("takeFright", a -> life.takeFright(a.entity()))
        .action("walk", a -> life.walk(a.entity(), a.floatArgument(0), a.delta()), FLOAT)
        .action("work", a -> life.work(a.entity(), a.floatArgument(0), a.delta()), FLOAT)
        .action("run", a -> life.run(a.entity(), a.floatArgument(0), a.delta()), FLOAT)
        .action("eat", a -> life.eat(a.entity(), a.delta()))
        .build();
  }

  @Override
  public World world(WorldConfigurationBuilder game) {
    World world = Worlds.of(game.with(new HfsmPlugin(machines)));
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
