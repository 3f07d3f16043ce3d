package dev.hfsm.bench.town;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineBuilder;
import dev.hfsm.bench.world.Worlds;
import dev.hfsm.chart.State;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Machine;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A machine of this library for each kind, and one listener. */
@SuppressWarnings("NullAway.Init") // The world comes after its plugin.
final class HfsmMinds implements Minds, Listener {
  /** The index of {@code idle}, which follows the root and {@code calm}. */
  private static final int FIRST_ACTIVITY = 2;

  private final Machine[] machines;
  private final HfsmPlugin plugin;
  private final long[] entries = new long[FIRST_ACTIVITY + Activity.values().length];
  private Hfsm hfsm;

  HfsmMinds(
      List<Kind> kinds, Function<Kind, MachineBuilder> charts, UnaryOperator<HfsmPlugin> settings) {
    machines = kinds.stream().map(kind -> charts.apply(kind).build()).toArray(Machine[]::new);
    plugin = settings.apply(new HfsmPlugin(machines));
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
