package dev.hfsm.internal.bind;

import com.artemis.World;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;

/**
 * Makes one value for each world, for as long as that world's machines hold it. A value refers to
 * its world, so holding it here would keep every world alive. Any thread may ask for its own world.
 */
public final class PerWorld<T> implements Function<World, T> {
  private final Function<World, T> maker;
  private final Map<World, WeakReference<T>> made =
      Collections.synchronizedMap(new WeakHashMap<>());

  public PerWorld(Function<World, T> maker) {
    this.maker = maker;
  }

  @Override
  public T apply(World world) {
    WeakReference<T> known = made.get(world);
    T value = known == null ? null : known.get();
    if (value == null) {
      value = maker.apply(world);
      made.put(world, new WeakReference<>(value));
    }
    return value;
  }
}
