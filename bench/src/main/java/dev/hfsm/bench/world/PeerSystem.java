package dev.hfsm.bench.world;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.annotations.SkipWire;
import com.artemis.systems.IteratingSystem;
import java.util.List;

/**
 * A peer's system, over one component that holds an agent's machine.
 *
 * @param <C> the component
 */
public abstract class PeerSystem<C extends Component> extends IteratingSystem {
  protected final Clock clock = new Clock();
  private final Class<C> type;

  @SkipWire
  @SuppressWarnings("NullAway.Init") // Artemis calls setWorld before anything else.
  private ComponentMapper<C> mapper;

  protected PeerSystem(Class<C> type) {
    super(Aspect.all(List.of(type)));
    this.type = type;
  }

  @Override
  protected final void setWorld(World world) {
    super.setWorld(world);
    mapper = world.getMapper(type);
  }

  @Override
  protected void begin() {
    clock.advance(world.delta);
  }

  /** Returns an entity's component. */
  public final C get(int entity) {
    return mapper.get(entity);
  }

  /** Gives an entity the component. */
  public final C add(int entity) {
    return mapper.create(entity);
  }
}
